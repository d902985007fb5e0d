"""The command line. Each command imports its work late, so that `--help` stays fast."""
