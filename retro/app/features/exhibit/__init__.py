"""What a kiosk adds for its visitors and its curator."""
