"""The routes of a contact-centre agent's tools."""
