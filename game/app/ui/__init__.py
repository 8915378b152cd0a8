"""The few widgets that the menus are made of. All work by mouse, keyboard and gamepad."""
