"""What the teacher and the class are doing, second by second, from tracks, looks and speech."""
