from hoptrail.cli import main

main()
