passages:
  timesheets:
    title: "Staff handbook"
    sentences:
    - "Time is recorded in Tallybook in units of six minutes."
    - "Timesheets must be submitted by 10:00 on Monday for the week just ended."
    - "Anything you cannot charge to a client, including training and team meetings, goes under code NC-90."
    - "Once a month has been locked, only the practice manager can reopen it."
  study:
    title: "Staff handbook"
    sentences:
    - "Trainees receive 18 days of paid study leave in each year of their contract."
    - "The firm funds the first sitting of every paper."
    - "Resits are at your own expense."
    - "If you resign within a year of qualifying, we recover 50% of the tuition fees from your final salary."
    - "Revision classes are held on Wednesday evenings in the Abacus Room."
  fees:
    title: "Engagement letter: Fees"
    sentences:
    - "Our fee for preparing a personal tax return is £340 plus VAT."
    - "Each rental property adds £85."
    - "Invoices fall due 21 days after issue, and overdue balances bear interest at 1.5% a month."
    - "We may suspend work on any account that remains unpaid after two reminders."
    - "Requests to pay by instalments are considered by Credit Control."
    - "Either party may terminate this engagement on six weeks' written notice."
  onboarding:
    title: "New client procedure"
    sentences:
    - "No chargeable work may begin until identity checks are complete."
    - "Individuals supply a passport or driving licence, together with a utility bill less than three months old."
    - "Copies are screened through ClearGate before a client number is issued."
    - "Overseas trusts and cash-heavy businesses count as high risk and need sign-off from the senior partner."
    - "Suspicions of money laundering go straight to the compliance officer; never mention them to the client."
  systems:
    title: "IT notes: Applications"
    sentences:
    - "Tallybook is unavailable on Sundays from 06:00 to 09:00 for maintenance."
    - "ClearGate bills us £4.20 per search, so please do not run the same person twice."
    - "Clients exchange documents with us through Strongbox, which accepts files of up to 250 MB."
    - "Five wrong passwords lock any of these accounts for half an hour."
  office:
    title: "Finding your way around"
    sentences:
    - "Reception and the client lounge occupy the ground floor."
    - "The Abacus Room seats 14 and has the only video screen in the building."
    - "Credit Control sits in the rear annexe, along with the post room."
    - "The Payroll Bureau can be reached on extension 231."
    - "Bicycles may be left in the basement cage; ask reception for the code."
  payroll:
    title: "Payroll service FAQ"
    sentences:
    - "Send us starters, leavers and overtime by the 18th of each month."
    - "Changes received later than that roll into the following run."
    - "Payslips are released to employees two working days ahead of payday."
    - "If someone has been underpaid, the Payroll Bureau can arrange a supplementary run for £45."
    - "We never hold client money, so wages leave your own bank account."
  retention:
    title: "Records policy"
    sentences:
    - "Tax working papers are retained for seven years from the end of the period they cover."
    - "Audit files are retained for ten years."
    - "Closed paper files are moved to a warehouse on Tanyard Lane, and retrieval takes about three days."
    - "Original books and receipts belong to the client and are returned by courier once the accounts are signed."
  audit:
    title: "Audit planning meeting, 9 January"
    sentences:
    - "Client: the dairy cooperative, year end 31 March."
    - "Materiality set at £62,000, down from £70,000 last year."
    - "Stock count brought forward to 28 March because the cold store is being refitted."
    - "Two juniors to attend, with safety boots."
    - "Main risk is still revenue cut-off."
    - "Bank confirmation letters will be chased by the audit senior."
    - "Draft report to the board by 30 May."
  ticket:
    title: "Ticket 2086"
    sentences:
    - "A florist's quarterly VAT return was rejected on submission on 6 August."
    - "Cause: our agent authorisation had lapsed."
    - "It was renewed the next morning and the return went through one day late."
    - "The client incurred a £200 penalty, which the firm has reimbursed."
    - "Renewal dates will now be reviewed monthly by the indirect tax team."
  independence:
    title: "Ethics: Gifts and independence"
    sentences:
    - "Gifts or hospitality worth more than £40 must be declined."
    - "Smaller items may be kept, provided they are entered in the hospitality register."
    - "Staff may not hold shares in any audit client, however small the stake."
    - "Everyone signs an independence declaration each September, whether or not they work in audit."
  busy:
    title: ""
    sentences:
    - "Hello all, a few arrangements for the January filing rush."
    - "The office will open on Saturdays from 09:00 to 14:00, and attendance is voluntary."
    - "Extra hours are compensated with time off in lieu, to be used by the end of April."
    - "Anyone still at their desk after 20:00 can claim £15 for an evening meal and take a taxi home."
    - "Thank you in advance; we have 1,140 returns to go."
questions:
- ["When do I have to log my hours by?", "10:00 on Monday", [timesheets.1]]
- ["Which code is for non-billable work?", "NC-90", [timesheets.2]]
- ["Who can reopen a locked month?", "the practice manager", [timesheets.3]]
- ["How much time off do I get to revise for exams?", "18 days", [study.0]]
- ["I passed my finals in the spring and have just been offered a job in industry, so what would I owe if I quit now?", "50% of the tuition fees", [study.3]]
- ["how much do you charge to do my taxes", "£340 plus VAT", [fees.0]]
- ["How long do I have to settle a bill?", "21 days", [fees.2]]
- ["What works as proof of address?", "a utility bill less than three months old", [onboarding.1]]
- ["Who do I tell if a customer's cash looks criminal?", "the compliance officer", [onboarding.4]]
- ["What's the biggest upload allowed?", "250 MB", [systems.2]]
- ["where can i park my bike", "the basement cage", [office.4]]
- ["When will my staff see their wage statements?", "two working days ahead of payday", [payroll.2]]
- ["Where is old paperwork archived?", "a warehouse on Tanyard Lane", [retention.2]]
- ["How will I get my receipts back?", "by courier", [retention.3]]
- ["Why is the inventory check happening early?", "the cold store is being refitted", [audit.2]]
- ["What is materiality for the dairy cooperative this year?", "£62,000", [audit.0, audit.1]]
- ["Why was the florist's VAT return rejected?", "our agent authorisation had lapsed", [ticket.0, ticket.1]]
- ["What's the most expensive present I can accept?", "£40", [independence.0]]
- ["What's the dinner allowance for working late?", "£15", [busy.3]]
- ["Will the firm pay if I have to retake an exam?", "no", [study.2]]
- ["Can you stop working for me if I keep ignoring your payment reminders?", "yes", [fees.3]]
- ["How many people fit in the room used for revision classes?", "14", [study.4, office.1]]
- ["Where is the team that decides on payment plans?", "the rear annexe", [fees.4, office.2]]
- ["When is the time recording system down?", "Sundays from 06:00 to 09:00", [timesheets.0, systems.0]]
- ["What number do I ring for the people who fix an underpaid wage?", "extension 231", [payroll.3, office.3]]
- ["Which costs more, a supplementary payroll run or adding a rental property to a tax return?", "supplementary run", [fees.1, payroll.3]]
- ["What is the fee for a company tax return?", null, []]
- ["Who teaches the revision classes?", null, []]
- ["How long are payroll records retained?", null, []]
- ["What was the dairy cooperative's revenue last year?", null, []]
- ["Where is the summer party?", null, []]
- ["How do I order business cards?", null, []]
