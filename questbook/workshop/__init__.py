"""What a teacher uses in the room: the class page, slides and the tournament."""
