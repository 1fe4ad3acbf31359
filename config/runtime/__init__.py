"""How the processes run, and how they meet the database, the broker and the disk."""
