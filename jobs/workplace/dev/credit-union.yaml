passages:
  joining:
    title: "Member guide"
    sentences:
    - "Membership is open to anyone who lives or works in Calder County."
    - "You become a part-owner by keeping $25 in a share account."
    - "Bring a government photo ID and proof of address to any branch."
    - "Moving away does not end your membership."
    - "Accounts with no activity for 18 months are classed as dormant and passed to the Member Records unit."
  checking:
    title: "Member guide"
    sentences:
    - "Everyday Checking has no monthly fee."
    - "Your debit card lets you draw up to $600 a day from cash machines."
    - "If a payment takes your balance below zero we charge $22, at most twice a day."
    - "Checks photographed in the app are credited on the second business day."
    - "Purchases in a foreign currency carry a 1% surcharge."
  nest:
    title: "Product sheet: Nest Builder"
    sentences:
    - "Nest Builder is a regular savings account paying 3.4% a year."
    - "Pay in between $10 and $500 each month."
    - "Two withdrawals a year are free; further ones cost $5 each."
    - "Dividends are added quarterly."
    - "One account per member, and it cannot be held jointly."
  certificate:
    title: "Product sheet: Anchor Certificate"
    sentences:
    - "The Anchor Certificate pays a fixed 4.1% a year over a two-year term."
    - "The opening deposit must be $1,000 or more."
    - "Cashing in before maturity forfeits 90 days of dividends."
    - "At maturity you have ten days to give instructions, after which it rolls over into a new term."
  auto:
    title: "Vehicle loans FAQ"
    sentences:
    - "We finance cars and light trucks up to nine years old."
    - "Repayments can be spread over as many as 72 months."
    - "Setting up automatic payments takes a quarter point off your rate."
    - "There is no penalty for clearing the loan ahead of schedule."
    - "If we turn you down, you can ask for the decision to be reconsidered by the Credit Committee."
  hardship:
    title: "Lending policy 7: Members in difficulty"
    sentences:
    - "A member who has lost employment or is seriously ill may defer up to three installments."
    - "Interest continues to accrue during the deferral."
    - "Any longer arrangement requires the consent of the chief lending officer."
    - "Arrears are reported to the credit bureaus once they are 45 days old."
    - "Staff must offer a referral to the Fresh Start program before any collection letter is sent."
  cards:
    title: "Lost cards and fraud"
    sentences:
    - "If your card goes missing, freeze it in the app, then call us."
    - "A replacement arrives by mail in about a week, or can be printed while you wait at the Millgate branch."
    - "Transactions that you do not recognize must be reported within 60 days of the statement."
    - "We will never ask for your PIN or a sign-in code."
  branches:
    title: "Branches"
    sentences:
    - "Millgate: weekdays 9:00 to 17:30, Saturdays until noon, with parking behind the public library."
    - "Orchard Street: weekdays 8:30 to 16:00, and the only branch with safe deposit boxes."
    - "Riverside: drive-through service only until June, while the lobby is repaired after flooding."
    - "A notary is available free of charge on Thursdays."
  teller:
    title: "Teller procedures"
    sentences:
    - "Keep no more than $8,000 in your drawer, and sell any excess to the vault."
    - "The vault is always opened by two employees together."
    - "A drawer that is over or short by more than $20 at close must be recounted by the head teller."
    - "Do not hand a suspected counterfeit back; seal it in an evidence envelope."
    - "You may never process a transaction on your own or a relative's account."
  outage:
    title: "Incident 0932"
    sentences:
    - "On Friday 1 November, payroll deposits for 2,300 members posted seven hours late."
    - "The overnight batch had stopped because a disk on the core server was full."
    - "Overdraft fees triggered by the delay were reversed automatically."
    - "The call center took four times its usual volume."
    - "Storage alerts have since been added."
  board:
    title: "Board minutes, January"
    sentences:
    - "Assets reached $214 million."
    - "The annual meeting is set for 16 April at the county fairground; each member has one vote regardless of balance."
    - "Directors serve without pay for terms of three years."
    - "The board declined the proposed merger with the teachers' credit union, citing its weak loan book."
    - "The Credit Committee will now sit every Monday, rather than monthly, to clear its backlog."
  staffnews:
    title: ""
    sentences:
    - "Colleagues, two updates this week."
    - "Fresh Start, our free budgeting course, now runs for six weeks instead of four and has evening places."
    - "Member Records has left the basement and can be reached on extension 418."
    - "Please update any printed lists at your counter."
questions:
- ["Who is eligible to join?", "anyone who lives or works in Calder County", [joining.0]]
- ["What's my ATM limit?", "$600 a day", [checking.1]]
- ["how much is the overdraft fee", "$22", [checking.2]]
- ["When does a mobile deposit clear?", "on the second business day", [checking.3]]
- ["I'm going to Portugal for two weeks in the summer and plan to use my card in shops, so what extra will I pay?", "a 1% surcharge", [checking.4]]
- ["How often are Nest Builder dividends added?", "quarterly", [nest.3]]
- ["What do I lose by closing my certificate early?", "90 days of dividends", [certificate.2]]
- ["What is the minimum opening deposit for the Anchor Certificate?", "$1,000", [certificate.1]]
- ["What's the longest auto loan term?", "72 months", [auto.1]]
- ["How can I get cheaper interest on my car loan?", "Setting up automatic payments", [auto.2]]
- ["I was laid off, how many payments can I skip?", "up to three", [hardship.0]]
- ["How long do I have to dispute a charge?", "60 days", [cards.2]]
- ["Which branch has safe deposit boxes?", "Orchard Street", [branches.1]]
- ["why can't i go inside at riverside", "the lobby is repaired after flooding", [branches.2]]
- ["Who checks my till if it doesn't balance?", "the head teller", [teller.2]]
- ["What do I do with a fake bill?", "seal it in an evidence envelope", [teller.3]]
- ["Why did my wages arrive late in November?", "a disk on the core server was full", [outage.0, outage.1]]
- ["Where is the annual meeting being held?", "the county fairground", [board.1]]
- ["How long do directors serve?", "three years", [board.2]]
- ["Can my husband and I share a Nest Builder?", "no", [nest.4]]
- ["Can I stay a member if I relocate to another state?", "yes", [joining.3]]
- ["When does the body that hears loan appeals meet?", "every Monday", [auto.4, board.4]]
- ["How long is the program offered to members before collection letters go out?", "six weeks", [hardship.4, staffnews.1]]
- ["What's the extension for the unit that handles dormant accounts?", "418", [joining.4, staffnews.2]]
- ["Where can I park at the branch that prints cards on the spot?", "behind the public library", [cards.1, branches.0]]
- ["Which pays the better return, Nest Builder or the Anchor Certificate?", "Anchor Certificate", [nest.0, certificate.0]]
- ["What is the interest rate on a used car loan?", null, []]
- ["How much does a safe deposit box cost to rent?", null, []]
- ["How many directors are on the board?", null, []]
- ["What is the fee for a replacement card?", null, []]
- ["What is the staff dress code?", null, []]
- ["Do you sell pet insurance?", null, []]
