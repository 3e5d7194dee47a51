"""The steps of the site's build."""
