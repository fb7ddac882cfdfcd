"""The class server, and the teacher's page."""
