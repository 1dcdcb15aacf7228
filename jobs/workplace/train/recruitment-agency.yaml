passages:
  register:
    title: "Candidate guide: Getting started"
    sentences:
    - "Registration takes about 45 minutes and can be done in a branch or by video."
    - "Bring proof of your right to work and a recent utility bill."
    - "We take up references covering the past three years."
    - "Jobseekers are never charged for our services."
    - "Anyone going into a school or care home must also be cleared by the Vetting team before a first shift."
  pay:
    title: "Candidate guide: Getting paid"
    sentences:
    - "Submit your hours in Tallysheet by 10:00 on Monday."
    - "They must be authorised by your on-site supervisor."
    - "Wages arrive every Friday, a week in arrears."
    - "Temporary workers accrue 28 days of paid leave a year, pro rata."
    - "Travel to your usual place of work is not reimbursed."
    - "If your tax code looks wrong, contact the Payroll desk."
  assignment:
    title: "Candidate guide: On assignment"
    sentences:
    - "If illness keeps you from a shift, ring the duty line at least 90 minutes before it starts."
    - "Where a client cancels after you have arrived, you are paid for four hours."
    - "After twelve weeks in the same role, you qualify for the same rate as directly employed staff."
    - "Boots and high-visibility vests are issued by the Dockside branch."
    - "You are free to turn down any booking."
  perm:
    title: "Terms of business: Permanent staff"
    sentences:
    - "The introduction fee is 18% of first-year salary, rising to 24% for director-level appointments."
    - "It is invoiced on the Candidate's start date and payable within 14 days."
    - "Should the engagement end within ten weeks, the Agency will supply a replacement at no charge."
    - "An introduction remains effective for twelve months."
    - "The Client is responsible for any medical examination and for obtaining work permits."
  temp:
    title: "Terms of business: Temporary staff"
    sentences:
    - "Hours worked on public holidays are billed at double the agreed rate."
    - "A Client that engages a Temporary Worker directly shall pay a transfer fee of £2,200."
    - "That fee is waived once the worker has completed 26 weeks on assignment."
    - "The Client shall provide a safety induction on the first day."
    - "Invoices for temporary staff are raised weekly."
  branches:
    title: "Our branches"
    sentences:
    - "The Dockside branch recruits for warehouses and driving, and opens at 06:30."
    - "The Minster Square branch covers office and accountancy roles, and opens at 08:45."
    - "The Parkgate branch looks after education and care, by appointment only."
    - "Outside office hours, calls to any of them divert to the duty line."
  support:
    title: "Head office teams"
    sentences:
    - "The Vetting team normally completes its checks in eight working days."
    - "The Payroll desk has five staff and closes early on Wednesdays."
    - "The Bids team, which answers to the Commercial Director, writes all tender responses."
    - "Data requests and deletion requests are handled by the Privacy Officer."
  commission:
    title: "Consultant handbook"
    sentences:
    - "Commission begins once your billings pass £9,000 in a month."
    - "Above that threshold, you keep 15%."
    - "It is released only after the client has settled the invoice."
    - "When two consultants dispute a placement, the regional manager has the final say."
    - "The year's top biller is awarded a week of extra holiday."
  conduct:
    title: "Consultant handbook"
    sentences:
    - "Never forward a CV without the candidate's written consent."
    - "Log every call and interview in Talentbook on the day that it happens."
    - "Advertisements must state a salary range and avoid words that imply an age."
    - "Files with no activity are erased after 30 months."
    - "Gifts worth more than £40 must be declared."
    - "Former consultants may not approach our clients for six months after leaving."
  systems:
    title: "IT notes for new starters"
    sentences:
    - "Talentbook is our candidate database, and you sign in to it with your staff badge."
    - "Tallysheet is separate and sends a six-digit code by text message at each login."
    - "Both are backed up nightly."
    - "Bulk exports are disabled for everyone except branch managers."
  ticket:
    title: "Ticket 5830"
    sentences:
    - "Nineteen pickers at the cold store were underpaid last week."
    - "Cause: the night premium was left off the booking."
    - "The shortfall comes to £1,064 in all and will be made up by same-day transfer."
    - "The client has been told and will receive a corrected invoice."
    - "Status: resolved, pending a check of other night bookings."
  sales:
    title: "Monday sales meeting"
    sentences:
    - "We filled 88% of shifts last month, against a target of 92%."
    - "Forklift drivers remain the hardest people to find."
    - "From July, anyone who refers a friend gets a £75 voucher once that friend has worked 100 hours."
    - "The county hospital contract is up for renewal, and the Bids team is preparing our submission."
    - "Our stand at the autumn jobs fair is booked."
questions:
- ["How long does signing up take?", "about 45 minutes", [register.0]]
- ["How far back do you check my work history?", "three years", [register.2]]
- ["when is my timesheet due", "10:00 on Monday", [pay.0]]
- ["Who signs off my hours?", "your on-site supervisor", [pay.0, pay.1]]
- ["When do temps get their money?", "every Friday", [pay.2]]
- ["How much holiday do I get as a temp?", "28 days", [pay.3]]
- ["How do I call in sick?", "ring the duty line", [assignment.0]]
- ["I took two buses to the site this morning and was sent home as they didn't need me, so how much time will I be paid for?", "four hours", [assignment.1]]
- ["What is the introduction fee for director-level appointments?", "24%", [perm.0]]
- ["What do we get if the new hire quits after a month?", "a replacement at no charge", [perm.2]]
- ["We really like the temp you sent in three weeks ago and want her on our own books, what would that cost?", "£2,200", [temp.1]]
- ["Which office should a bookkeeper go to?", "The Minster Square branch", [branches.1]]
- ["who can wipe my personal information", "the Privacy Officer", [support.3]]
- ["Who decides if a colleague and I both claim the same deal?", "the regional manager", [commission.3]]
- ["How long do you keep dormant records?", "30 months", [conduct.3]]
- ["Why were the cold store pickers underpaid?", "the night premium was left off", [ticket.0, ticket.1]]
- ["What's the reward for recommending a mate?", "a £75 voucher", [sales.2]]
- ["Where should calls and interviews be logged?", "Talentbook", [conduct.1]]
- ["What percentage of shifts did we fill last month?", "88%", [sales.0]]
- ["Am I allowed to say no to a job?", "yes", [assignment.4]]
- ["Will you cover my daily bus fare?", "no", [pay.4]]
- ["How long does clearance take for someone going to work in a school?", "eight working days", [register.4, support.0]]
- ["What time does the branch that hands out boots open?", "06:30", [assignment.3, branches.0]]
- ["Who is the boss of the team working on the hospital renewal?", "the Commercial Director", [sales.3, support.2]]
- ["What do I need to get into the system where interviews are recorded?", "your staff badge", [conduct.1, systems.0]]
- ["Which is bigger, the transfer fee for a temp or the shortfall at the cold store?", "transfer fee", [ticket.2, temp.1]]
- ["What is a consultant's basic salary?", null, []]
- ["How much is the night premium per hour?", null, []]
- ["On what date does the county hospital contract end?", null, []]
- ["Who manages the Parkgate branch?", null, []]
- ["How often are the fire extinguishers serviced?", null, []]
- ["Where is the Christmas party being held?", null, []]
