"""What makes the site safe among strangers: screened names, reports and blocks."""
