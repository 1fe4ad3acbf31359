"""A daily reminder by Web Push or by mail, for those who ask for one."""
