"""What the class and the teacher do: SCB's and EduNet's behaviours."""
