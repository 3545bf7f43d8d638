"""The commands of a contact-centre agent."""
