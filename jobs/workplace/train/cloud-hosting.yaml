passages:
  sprout:
    title: "Plans: Sprout"
    sentences:
    - "Sprout gives you one virtual core, 2 GB of memory and 40 GB of disk for $9 a month."
    - "It suits blogs and staging sites."
    - "Outbound traffic beyond the included terabyte is billed at $0.02 per GB."
    - "Support is by ticket only."
    - "You can move up a plan whenever you like, but never down, because disks cannot be shrunk safely."
  timber:
    title: "Plans: Timber"
    sentences:
    - "Timber comes with eight dedicated cores and 32 GB of memory at $120 a month."
    - "Telephone support is included around the clock."
    - "Paying for a year up front takes 15% off."
    - "Servers on this plan are placed in the Northmoor facility unless you ask otherwise."
  sites:
    title: "Our data centres"
    sentences:
    - "Northmoor opened in 2019 and runs entirely on hydroelectric power."
    - "Its generators hold enough fuel for 72 hours."
    - "Saltmarsh, the older site, is cooled with seawater and houses our tape library."
    - "Customers may tour either building if they give a week's notice and bring a passport."
    - "Retired drives are shredded on the premises."
  billing:
    title: "Billing FAQ"
    sentences:
    - "We charge your card on the 3rd of each month for the month before."
    - "A server that is powered off still accrues charges, as its resources stay reserved."
    - "If a payment bounces we retry twice, and suspend the account after 14 days."
    - "Data on a suspended account is erased after a further 30 days."
    - "Think an invoice is wrong?"
    - "Take it up with Revenue Operations."
  sla:
    title: "Terms of service"
    sentences:
    - "The Provider commits to monthly availability of 99.95%."
    - "Where this is not met, the Customer's sole remedy is a credit of 10% of that month's fees."
    - "Credits must be requested through the console and are not applied automatically."
    - "Scheduled maintenance, carried out on Sundays between 02:00 and 05:00 UTC, does not count as downtime."
  abuse:
    title: "Terms of service"
    sentences:
    - "The mining of cryptocurrency is prohibited on all plans."
    - "Port 25 is closed on new accounts in order to deter spam."
    - "It may be opened on request after the first paid invoice."
    - "Reports of phishing or malware are investigated by the Trust team."
    - "The Customer has 24 hours to remove content that is the subject of a valid complaint."
  backups:
    title: "Help: Backups"
    sentences:
    - "We snapshot every server nightly and keep the last seven copies."
    - "To go back to one, open the Recovery tab and pick a date."
    - "This overwrites the whole disk and usually takes about 20 minutes."
    - "Attached volumes are not included."
    - "For longer retention, export your snapshots to Coldshelf."
  storage:
    title: "Storage products"
    sentences:
    - "Coldshelf is our archive tier, priced at $4 per terabyte per month."
    - "Retrieval from it can take up to twelve hours."
    - "Quickbucket serves files instantly and accepts single objects as large as 500 GB."
    - "Both encrypt everything at rest, with keys that you can supply yourself."
  oncall:
    title: "Runbook: On call"
    sentences:
    - "Acknowledge a page within five minutes."
    - "Unacknowledged pages roll over to the secondary, then to the engineering manager."
    - "For a Sev 1, open a bridge and update the status page every half hour."
    - "Only the incident commander may declare it over."
    - "Suspected routing faults go straight to the Backbone squad."
    - "The rota changes on Wednesday mornings."
    - "Each week on call earns a $350 allowance."
  teams:
    title: "Team directory"
    sentences:
    - "Revenue Operations works from the Dublin office and replies within one business day."
    - "The Trust team reports to the general counsel."
    - "The Backbone squad can be reached in the channel net-urgent."
    - "Developer Experience maintains the command-line tool and the public documentation, and holds open office hours on Fridays."
  outage:
    title: "Postmortem: 11 April"
    sentences:
    - "Customers could not sign in to the console for 83 minutes."
    - "Running servers were unaffected."
    - "The trigger was an expired internal certificate."
    - "Its renewal warning had been going to a mailbox that nobody reads."
    - "We first learned of the problem from a reseller's phone call, not from monitoring."
    - "The Identity team will automate renewal by the end of May."
  release:
    title: "CLI 4.2 release notes"
    sentences:
    - "New: pass --dry-run to see what a command would do without changing anything."
    - "API tokens now lapse after 90 days by default."
    - "Fixed a crash when a server name contained an emoji."
    - "Builds for 32-bit systems have been discontinued."
    - "The rate limit rises from 300 to 600 requests a minute."
questions:
- ["How much RAM does Sprout have?", "2 GB", [sprout.0]]
- ["Why can't I downgrade?", "disks cannot be shrunk safely", [sprout.4]]
- ["What do I save with annual billing on Timber?", "15%", [timber.0, timber.2]]
- ["How long can Northmoor keep going in a blackout?", "72 hours", [sites.0, sites.1]]
- ["what happens to old hard disks", "shredded on the premises", [sites.4]]
- ["When do you take my money?", "the 3rd of each month", [billing.0]]
- ["I shut my machine down before going travelling and haven't touched it since, so why am I still being billed for it?", "its resources stay reserved", [billing.1]]
- ["What uptime do you guarantee?", "99.95%", [sla.0]]
- ["When is scheduled maintenance?", "Sundays between 02:00 and 05:00 UTC", [sla.3]]
- ["Why is port 25 closed?", "to deter spam", [abuse.1]]
- ["Where do I restore a backup?", "the Recovery tab", [backups.0, backups.1]]
- ["What's the biggest file I can upload to Quickbucket?", "500 GB", [storage.2]]
- ["How quickly must I respond to an alert?", "within five minutes", [oncall.0]]
- ["Who gets to close a Sev 1?", "the incident commander", [oncall.2, oncall.3]]
- ["how much extra do i get for carrying the pager", "$350", [oncall.6]]
- ["Which team owns the docs?", "Developer Experience", [teams.3]]
- ["How long was login down in April?", "83 minutes", [outage.0]]
- ["How did we discover the April outage?", "a reseller's phone call", [outage.4]]
- ["Which flag previews an action?", "--dry-run", [release.0]]
- ["Can clients visit a data centre?", "yes", [sites.3]]
- ["Am I allowed to mine bitcoin?", "no", [abuse.0]]
- ["What energy source does the default site for Timber servers use?", "hydroelectric power", [timber.3, sites.0]]
- ["Where is the team that handles disputed bills based?", "Dublin", [billing.4, billing.5, teams.0]]
- ["What does the service for keeping snapshots longer cost?", "$4 per terabyte per month", [backups.4, storage.0]]
- ["Who is the boss of the people who look into phishing?", "the general counsel", [abuse.3, teams.1]]
- ["Which plan is cheaper, Timber or Sprout?", "Sprout", [timber.0, sprout.0]]
- ["How much disk space comes with Timber?", null, []]
- ["In which year did Saltmarsh open?", null, []]
- ["What does Quickbucket cost per terabyte?", null, []]
- ["How many customers were affected on 11 April?", null, []]
- ["What is the dress code for interviews?", null, []]
- ["When do employee share options vest?", null, []]
