passages:
  plans:
    title: "Wagewell product sheet"
    sentences:
    - "Starter costs $39 a month and covers up to 15 employees."
    - "Growth, at $110 a month, adds time tracking and multi-state filing."
    - "Enterprise is priced individually and is the only tier with single sign-on."
    - "Registered charities get 30% off any plan."
    - "Every new account begins with a free trial of 21 days, no card required."
  run:
    title: "Help centre: Running payroll"
    sentences:
    - "Submit your pay run by 17:00 Eastern, two banking days before payday."
    - "If payday lands on a weekend, deposits arrive the preceding Friday."
    - "Missed the cutoff?"
    - "RapidPay can still get the money there on time."
    - "A submitted run can be reversed only by the account owner, and only until funds have been debited."
  addons:
    title: "Wagewell add-ons"
    sentences:
    - "RapidPay sends same-day transfers for $4 per employee."
    - "ClockIn turns any tablet into a shift terminal and works offline."
    - "LedgerLink posts journal entries to your accounting package each night at 02:00."
    - "Add-ons can be switched on or off at any time and appear on your next invoice."
  employee:
    title: "Help centre: For employees"
    sentences:
    - "Your pay stubs are under the Documents tab."
    - "Year-end tax forms are posted there by January 31."
    - "You can split your wages across as many as three bank accounts."
    - "New bank details are held for 48 hours to guard against fraud."
    - "After leaving your employer you keep read-only access for 18 months."
    - "We cannot alter your pay, so raise any errors in the amount with your company's payroll administrator."
  release:
    title: "Release notes 8.4"
    sentences:
    - "Shipped April 9."
    - "New: the interface is now available in Spanish."
    - "New: garnishment orders can be uploaded in bulk."
    - "Fixed: overtime was rounded down for shifts crossing midnight."
    - "Removed: text-message login codes, because they are too easy to intercept."
    - "Known issue: the headcount report times out above 5,000 rows."
  terms:
    title: "Subscription agreement"
    sentences:
    - "Fees are invoiced monthly in advance."
    - "Overdue balances accrue interest at 1.5% per month."
    - "The Customer may cancel at any time, but prepaid fees are not refundable."
    - "Customer data is erased 60 days after termination, save where tax law requires otherwise."
    - "This agreement is governed by the laws of Delaware."
  penalty:
    title: "Subscription agreement"
    sentences:
    - "Where a tax penalty results from the Provider's error, the Provider shall reimburse it up to $25,000 a year."
    - "The Customer must forward the agency's notice to the Compliance Desk within ten days of receipt."
    - "No reimbursement is due where the Customer supplied incorrect figures or had insufficient funds."
  teams:
    title: "Internal wiki: Teams"
    sentences:
    - "Frontline Support answers chat from 07:00 to 21:00 Eastern."
    - "The Compliance Desk sits in Denver and tracks changes to state tax rules."
    - "Money Movement owns all bank integrations and reports to the chief financial officer."
    - "Customers coming from another provider have their history imported by the Onboarding crew."
  runbook:
    title: "Runbook: Bank file rejected"
    sentences:
    - "Acknowledge the page within five minutes."
    - "Do not resend the file, since workers could be paid twice."
    - "First pause the queue with the payout-hold flag."
    - "Then compare the batch totals against the bank's response."
    - "If it is unresolved after half an hour, escalate to Money Movement."
    - "Customer updates are written by the incident commander."
  postmortem:
    title: "Postmortem: June 14 delayed deposits"
    sentences:
    - "Deposits for 312 employers arrived one day late."
    - "The export job had stalled on a full disk."
    - "Nobody was alerted, and we first learned of it from a customer's phone call."
    - "Service was restored after 7 hours."
    - "We refunded overdraft fees to affected workers and credited each employer a month's subscription."
  ticket:
    title: "Ticket 50932"
    sentences:
    - "Bakery on Growth says journal entries have been appearing twice since August 3."
    - "Turned out two admins had each connected LedgerLink."
    - "Removed the second connection and sent a list of duplicates to delete."
    - "Resolved in 3 hours."
    - "Customer would like a warning for this; passed to Product."
  security:
    title: ""
    sentences:
    - "All customer records are hosted in Oregon and encrypted at rest."
    - "Idle sessions end after 15 minutes."
    - "An outside firm carries out penetration tests twice a year."
    - "Support staff can view an account only with a temporary grant from the customer."
    - "Each such visit is written to the audit log."
  planning:
    title: "Roadmap meeting notes"
    sentences:
    - "Canadian payroll slips to the second quarter of next year."
    - "The bank partner there has not finished its review."
    - "Sales wants contractor payments sooner, but no decision was taken."
    - "The old desktop importer will be retired on October 31."
    - "Design will show the new mobile home screen next time."
questions:
- ["What discount do nonprofits get?", "30%", [plans.3]]
- ["How long can I test it before paying?", "21 days", [plans.4]]
- ["Which plan has single sign-on?", "Enterprise", [plans.2]]
- ["Our payday is the 15th and this month that's a Sunday, so when will my staff see their money?", "the preceding Friday", [run.1]]
- ["Who is allowed to undo a payroll?", "the account owner", [run.4]]
- ["where do i find my payslips", "under the Documents tab", [employee.0]]
- ["I quit last week and will need my records for a mortgage application, how long can I still log in?", "18 months", [employee.4]]
- ["Why are new bank details held?", "to guard against fraud", [employee.3]]
- ["What language was added in 8.4?", "Spanish", [release.1]]
- ["Why did SMS verification go away?", "they are too easy to intercept", [release.4]]
- ["How much extra do we owe if we pay our bill late?", "1.5% per month", [terms.1]]
- ["When is our information deleted once we leave?", "60 days after termination", [terms.3]]
- ["What's the most you'll cover if your mistake gets us fined?", "$25,000 a year", [penalty.0]]
- ["Who migrates our data when we switch to you?", "the Onboarding crew", [teams.3]]
- ["How do I pause the queue?", "with the payout-hold flag", [runbook.2]]
- ["How many companies were hit by the June delay?", "312", [postmortem.0]]
- ["How did we find out about the late deposits?", "a customer's phone call", [postmortem.0, postmortem.2]]
- ["where is my data stored", "Oregon", [security.0]]
- ["When will the desktop importer be retired?", "October 31", [planning.3]]
- ["Do we get unused money back if we cancel?", "no", [terms.2]]
- ["Will ClockIn run without internet?", "yes", [addons.1]]
- ["What does the service that rescues a missed payroll cutoff cost?", "$4 per employee", [run.2, run.3, addons.0]]
- ["In which city is the team that receives tax penalty notices?", "Denver", [penalty.1, teams.1]]
- ["Who oversees the team that rejected bank files are escalated to?", "the chief financial officer", [runbook.4, teams.2]]
- ["What is the price of the plan used by the bakery with duplicate entries?", "$110 a month", [ticket.0, plans.1]]
- ["Which comes earlier in the year, the posting of year-end tax forms or the retirement of the desktop importer?", "Year-end tax forms", [planning.3, employee.1]]
- ["How many employees does the Growth plan cover?", null, []]
- ["Which firm does the penetration tests?", null, []]
- ["When will the headcount report timeout be fixed?", null, []]
- ["How much is ClockIn per month?", null, []]
- ["What is the office dress code?", null, []]
- ["Where is this year's summer party?", null, []]
