from predigest.cli.app import main

main()
