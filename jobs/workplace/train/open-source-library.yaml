passages:
  readme:
    title: "README.md"
    sentences:
    - "Quillgrid reads and writes very large spreadsheets without loading them whole."
    - "It needs Python 3.10 or newer and has no required dependencies."
    - "Wheels are published for Linux, macOS and Windows."
    - "The code is distributed under the Apache 2.0 licence, which permits use in paid products."
    - "Usage questions belong on the community forum, not in the tracker."
  contributing:
    title: "CONTRIBUTING.md"
    sentences:
    - "Branch from develop and keep each pull request to one change."
    - "Run make tidy before pushing; it formats the code and sorts imports."
    - "Every patch needs two approvals before it can be merged."
    - "Newcomers should look for issues labelled gentle-start."
    - "Changes to the public API are also reviewed by the Design Council."
    - "A bot closes pull requests that have been silent for 45 days."
  security:
    title: "SECURITY.md"
    sentences:
    - "Please do not disclose vulnerabilities in public."
    - "Use the private advisory form, and we will acknowledge you within 72 hours."
    - "Details are published 90 days after the report, or sooner if a fix has shipped."
    - "Only the two most recent minor versions receive patches."
    - "We are unable to pay bounties."
  release4:
    title: "Changelog: 4.0.0"
    sentences:
    - "Released 6 February."
    - "The default parser is now Swiftcell, which roughly triples read throughput."
    - "load_book() has been removed in favour of open_workbook()."
    - "Blank cells come back as None rather than as an empty string."
    - "Builds for 32-bit platforms were dropped because no maintainer has hardware to test them on."
    - "The migrate-v4 script rewrites most old call sites for you."
  config:
    title: "User guide"
    sentences:
    - "Rows are fetched in batches of 5,000 unless you say otherwise."
    - "Lower batch_rows if the process runs short of memory."
    - "Scratch files are written to ~/.cache/quillgrid and deleted on exit."
    - "Set QG_TRACE=1 for verbose diagnostics."
    - "Workbook objects must not be shared between threads."
    - "Dates without a zone are treated as UTC."
  plugins:
    title: "User guide"
    sentences:
    - "The core package stays small, so some features live in plugins."
    - "Password-protected files are handled by qg-vault."
    - "For bar and line graphs, install qg-plot."
    - "Formulas are evaluated by qg-calc, which implements 212 functions."
    - "Plugins register themselves on import and need no configuration."
  issue:
    title: "Issue 1873: Totals differ after saving"
    sentences:
    - "Reporter sees 1,5 turn into 15 when a workbook is saved on a German system."
    - "Reproduced on 4.0.1, but not on 3.9."
    - "Bisecting shows that the writer strips commas before it checks the locale."
    - "Until the fix lands, pass locale='C' as a stopgap."
    - "Assigned to the Formats group and scheduled for 4.0.3."
  governance:
    title: "GOVERNANCE.md"
    sentences:
    - "The Design Council has five seats and meets on the first Tuesday of each month."
    - "Its members are elected for two years."
    - "When a vote is tied, the release manager decides."
    - "Commit rights are offered after ten substantial merged patches."
    - "Reports of harassment go to the Conduct Panel, which is independent of the maintainers."
    - "The Formats group coordinates in the #file-io channel."
  runbook:
    title: "Release runbook"
    sentences:
    - "Freeze develop one week before the planned date."
    - "Tag the commit and sign it with the project's hardware key."
    - "Pushing the tag starts the Foundry pipeline, which builds and uploads the wheels."
    - "If a published version proves broken, yank it; never delete it, since that breaks pinned installs."
    - "Finally, announce it on the mailing list."
  infra:
    title: "Infrastructure notes"
    sentences:
    - "Foundry takes about 50 minutes end to end."
    - "Its runners are donated by Brindle Hosting."
    - "The documentation site is rebuilt nightly at 02:00 UTC."
    - "Benchmarks run on one dedicated machine, as shared ones were too noisy."
    - "Build logs are discarded after 30 days."
  meeting:
    title: "Maintainers' call, 18 April"
    sentences:
    - "Donations now stand at $1,350 a month."
    - "We agreed to spend the surplus on a technical writer."
    - "The async API is postponed to 5.0."
    - "Support for the 3.x line ends on 31 December."
    - "This year's contributor sprint will be held in Ljubljana."
  components:
    title: "Component status"
    sentences:
    - "Swiftcell is written in Rust and is considered stable."
    - "The older pure-Python parser remains as a fallback."
    - "qg-vault is in beta and is maintained by the Crypto working group."
    - "qg-plot is looking for a new owner."
    - "qg-stats, an outside project, implements 64 functions."
questions:
- ["What's the oldest interpreter I can use?", "Python 3.10", [readme.1]]
- ["Where can I ask for help?", "the community forum", [readme.4]]
- ["How many reviewers must sign off my PR?", "two", [contributing.2]]
- ["which tag marks beginner-friendly tasks", "gentle-start", [contributing.3]]
- ["How long until an inactive PR gets shut?", "45 days", [contributing.5]]
- ["How do I report a security hole?", "Use the private advisory form", [security.0, security.1]]
- ["What replaces load_book?", "open_workbook()", [release4.2]]
- ["Why were 32-bit builds dropped?", "no maintainer has hardware to test them on", [release4.4]]
- ["My nightly import keeps being killed on a small container with hardly any RAM, so which setting should I turn down?", "batch_rows", [config.1]]
- ["where does temporary data end up", "~/.cache/quillgrid", [config.2]]
- ["How do I turn on debug logging?", "Set QG_TRACE=1", [config.3]]
- ["What do I need to draw charts?", "qg-plot", [plugins.2]]
- ["What's the workaround for the decimal comma bug?", "pass locale='C'", [issue.2, issue.3]]
- ["Who has the casting vote?", "the release manager", [governance.2]]
- ["Why shouldn't a bad release be deleted?", "that breaks pinned installs", [runbook.3]]
- ["When is the documentation site rebuilt?", "nightly at 02:00 UTC", [infra.2]]
- ["How much income does the project have?", "$1,350 a month", [meeting.0]]
- ["When is version 3 end of life?", "31 December", [meeting.3]]
- ["Who donates the runners?", "Brindle Hosting", [infra.1]]
- ["Can I use it commercially?", "yes", [readme.3]]
- ["Is there a cash reward for finding a vulnerability?", "no", [security.4]]
- ["What language is the default parser implemented in?", "Rust", [release4.1, components.0]]
- ["When does the body that reviews API changes get together?", "the first Tuesday of each month", [contributing.4, governance.0]]
- ["How long does the job that builds the wheels run for?", "about 50 minutes", [runbook.2, infra.0]]
- ["Who looks after the plugin for encrypted files?", "the Crypto working group", [plugins.1, components.2]]
- ["Which has more functions, qg-calc or qg-stats?", "qg-calc", [plugins.3, components.4]]
- ["When is 5.0 coming out?", null, []]
- ["How many people sit on the Conduct Panel?", null, []]
- ["What is the largest number of columns a sheet can have?", null, []]
- ["Who holds the hardware signing key?", null, []]
- ["Who designed the logo?", null, []]
- ["Where can I buy stickers?", null, []]
