passages:
  access:
    title: "Platform handbook: Access"
    sentences:
    - "New starters get read rights to the curated layer on their first day."
    - "For anything else, raise a request in Gatepost, naming the dataset and your purpose."
    - "Columns holding personal information are unmasked only with consent from the Privacy Office."
    - "Accounts unused for 60 days are suspended."
    - "Contractors are never given write rights in production."
  warehouse:
    title: "Platform handbook: Querying"
    sentences:
    - "Interactive queries run on the Heron cluster and are terminated after 20 minutes."
    - "Send longer work to the batch queue."
    - "Downloads from the browser are truncated at 100,000 rows."
    - "Each analyst has a 250 GB sandbox for scratch tables."
    - "All timestamps are stored in UTC."
  clusters:
    title: "Compute inventory"
    sentences:
    - "Heron has 16 nodes and is resized on demand."
    - "Bittern, with 40 nodes, serves the batch queue and model training."
    - "Both are patched on Sundays between 03:00 and 05:00, when connections may drop."
    - "The old Coot cluster will be switched off on 30 September."
  retention:
    title: "Retention standard"
    sentences:
    - "Raw clickstream events are kept for 13 months."
    - "Financial records are held for seven years to satisfy the auditors."
    - "A dropped table can be recovered for 72 hours with the UNDROP command."
    - "When a customer asks to be forgotten, their rows must be erased within 25 days."
    - "That erasure is performed by a job called Sweeper."
  schedule:
    title: "Scheduled jobs"
    sentences:
    - "The orders load starts at 01:15 and feeds the revenue dashboard, which should be current by 07:00."
    - "Sweeper runs every Thursday night."
    - "Exchange rates are pulled hourly from Ratewell, an outside vendor."
    - "A failed task is retried three times before anyone is paged."
  runbook:
    title: "Runbook: Consumer lag"
    sentences:
    - "This alert fires when the stream is more than ten minutes behind."
    - "First check whether a single partition is hot."
    - "If all are slow, add consumers, up to a ceiling of 48."
    - "Do not reset offsets, because that silently discards events."
    - "Unparseable messages are parked in the quarantine topic."
    - "Still growing after an hour? Wake the Ingestion squad."
  incident:
    title: "Postmortem 41: Inflated revenue"
    sentences:
    - "On 9 January the revenue dashboard showed sales at twice their true level."
    - "A manual backfill had overlapped with the scheduled load."
    - "The error was spotted by a finance analyst preparing the board pack."
    - "Figures were corrected after eleven hours."
    - "The Modelling squad will add a uniqueness test on order IDs."
  teams:
    title: "Who we are"
    sentences:
    - "The Ingestion squad owns connectors and streaming."
    - "The Modelling squad owns the curated layer and is led by the principal analytics engineer."
    - "The Privacy Office sits within Legal and reviews requests every Tuesday."
    - "For general help, come to our open clinic in the Atrium on Friday mornings."
  style:
    title: "SQL conventions"
    sentences:
    - "Name tables in lower snake case, using plural nouns."
    - "Staging models take the prefix stg_, and booleans begin with is_."
    - "Store monetary amounts as integer cents to avoid rounding errors."
    - "Every pull request needs two approvals."
    - "Before removing a column, give downstream users 30 days' warning."
  release:
    title: "Atlas catalogue 3.0"
    sentences:
    - "You can now trace where any column comes from in the Lineage tab."
    - "Search tolerates misspellings."
    - "Datasets vetted by their owner carry a green shield."
    - "Personal API tokens now expire after 90 days, and existing ones stop working on 1 July."
    - "Spreadsheet import has been retired for lack of use."
  costs:
    title: "Cost review, April"
    sentences:
    - "Total spend was $61,400, about 9% over plan."
    - "Marketing was the heaviest consumer, mostly through dashboards that refresh every minute."
    - "Agreed: the shortest refresh interval becomes 15 minutes."
    - "Moving cold files to the archive tier saved $4,200."
    - "From June, untagged resources are deleted automatically."
  vendor:
    title: "Contract summary"
    sentences:
    - "Our licence with Ratewell costs $9,600 a year and renews each February."
    - "The supplier commits to 99.5% availability."
    - "Either party may terminate on 60 days' written notice."
    - "The feed may be shown in internal reports and in customer invoices, but it may not be resold."
  ticket:
    title: "DP-1937"
    sentences:
    - "Support lead says accented names are garbled in the weekly export."
    - "Source table looks fine."
    - "Turns out the file was being written as Latin-1."
    - "Switched it to UTF-8 and resent the last four files."
    - "Requester confirmed on 22 May; closing, no further action."
questions:
- ["Where do I ask for permission to see another table?", "Gatepost", [access.1]]
- ["How long can I stay inactive before being locked out?", "60 days", [access.3]]
- ["what's the timeout on ad hoc sql", "20 minutes", [warehouse.0]]
- ["How much personal storage do I get?", "250 GB", [warehouse.3]]
- ["Which time zone does the warehouse use?", "UTC", [warehouse.4]]
- ["When is Coot being decommissioned?", "30 September", [clusters.3]]
- ["I was tidying up this morning and accidentally deleted a table that my whole team relies on, so how do I get it back?", "the UNDROP command", [retention.2]]
- ["How long are raw clickstream events kept?", "13 months", [retention.0]]
- ["How many times is a failed task retried?", "three times", [schedule.3]]
- ["Why shouldn't I reset offsets?", "that silently discards events", [runbook.3]]
- ["Where do malformed records end up?", "the quarantine topic", [runbook.4]]
- ["Why were sales counted double in January?", "A manual backfill had overlapped with the scheduled load", [incident.0, incident.1]]
- ["Who caught the wrong revenue numbers?", "a finance analyst", [incident.2]]
- ["What type should I use for prices?", "integer cents", [style.2]]
- ["how many reviewers to merge", "two", [style.3]]
- ["There are five tables in the catalogue with nearly the same name and I'm new here, so what marks the trustworthy one?", "a green shield", [release.2]]
- ["Which department runs up the biggest bill?", "Marketing", [costs.1]]
- ["What uptime does Ratewell promise?", "99.5%", [vendor.1]]
- ["Who owns connectors and streaming?", "The Ingestion squad", [teams.0]]
- ["Can a freelancer modify live tables?", "no", [access.4]]
- ["May we print Ratewell's figures on clients' bills?", "yes", [vendor.0, vendor.3]]
- ["When does the job that wipes forgotten customers run?", "every Thursday night", [retention.4, schedule.1]]
- ["How much do we pay our currency data provider?", "$9,600 a year", [schedule.2, vendor.0]]
- ["On what day does the group that approves unmasking look at applications?", "Tuesday", [access.2, teams.2]]
- ["Who heads the team adding the duplicate order check?", "the principal analytics engineer", [incident.4, teams.1]]
- ["Which are kept valid for longer, personal API tokens or unused accounts?", "Personal API tokens", [access.3, release.3]]
- ["How much memory does each Bittern node have?", null, []]
- ["How long do we keep application logs?", null, []]
- ["What was the total spend in March?", null, []]
- ["What time does the orders load send its completion email?", null, []]
- ["How do I claim for a train ticket?", null, []]
- ["Who is the fire warden on our floor?", null, []]
