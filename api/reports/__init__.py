"""Reports as single HTML files, which load nothing from elsewhere."""
