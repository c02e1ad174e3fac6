from retro.cli.main import command

command()
