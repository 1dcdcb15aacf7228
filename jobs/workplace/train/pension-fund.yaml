passages:
  joining:
    title: "Member booklet: Joining"
    sentences:
    - "Staff aged 20 or over are enrolled in the Wrenmoor Scheme automatically on their first payday."
    - "You contribute 5.5% of pensionable salary, and your employer adds 9%."
    - "Overtime and bonuses are not pensionable."
    - "If you opt out within 30 days of enrolment, everything deducted is refunded through payroll."
    - "After that, the money stays invested until you retire or transfer it."
  retiring:
    title: "Member booklet: Taking your benefits"
    sentences:
    - "Normal pension age under the Scheme is 66."
    - "Benefits may be drawn from age 57, with a reduction of 4% for each year that they are taken early."
    - "Up to a quarter of their value can be exchanged for a tax-free lump sum."
    - "Please give us four months' notice of your intended date."
    - "Applications on grounds of ill health are decided by the Discretions Panel, which will ask for two medical reports."
    - "No reduction applies in those cases."
  funds:
    title: "Investment choices"
    sentences:
    - "Unless you tell us otherwise, contributions go into the Glidepath Fund."
    - "It moves gradually out of shares over the ten years before your target date."
    - "Members who wish to avoid oil, tobacco and weapons can select the Evergreen Fund instead."
    - "Two switches a year are free; each further one costs £18."
    - "Instructions received after noon are dealt on the next working day."
  charges:
    title: "Fund factsheet, second quarter"
    sentences:
    - "Glidepath Fund: annual charge 0.32%, assets £840 million, launched 2009."
    - "Evergreen Fund: annual charge 0.47%, assets £126 million, launched 2018."
    - "Deposit Fund: annual charge 0.11%, assets £39 million, launched 2004."
    - "Charges are taken from the unit price and do not appear as a separate line on statements."
    - "Past performance is no guide to future returns."
  death:
    title: "Member booklet: Protection for your family"
    sentences:
    - "On death in service, the Scheme pays a lump sum of three times annual salary."
    - "Tell the trustees whom you would like to receive it by completing form EW2."
    - "A surviving spouse or civil partner also receives half of the member's pension for life."
    - "That pension continues on remarriage."
    - "Children's allowances cease at 18, or at 23 for those in full-time education."
  governance:
    title: "How the Scheme is run"
    sentences:
    - "The trustee board has nine seats, three of which are filled by a ballot of members."
    - "Each trustee serves a term of five years."
    - "The Discretions Panel meets on the second Wednesday of each month."
    - "The Audit Committee meets twice a year and is chaired by the independent trustee."
    - "Minutes are kept by the Scheme Secretary."
  payroll:
    title: "Pensioner FAQ"
    sentences:
    - "Pensions are credited on the 24th of each month, one month in advance."
    - "They rise every April in line with prices, subject to a ceiling of 3.5%."
    - "We issue a paper payslip only when the net amount changes by more than £5."
    - "Pensioners living overseas must return a signed life certificate each autumn, or payment is suspended."
    - "New bank details cannot be accepted by telephone."
  transfers:
    title: "Administration manual"
    sentences:
    - "A transfer quotation is guaranteed for three months from its calculation date."
    - "Where the value exceeds £30,000, the member must show evidence of regulated financial advice."
    - "Any case involving cold calling or a promise of early cash is referred to the Safeguarding Unit before money is released."
    - "Do not tell the receiving scheme that a referral has been made."
    - "Record each step in the case notes on the same day."
  teams:
    title: "Administration manual"
    sentences:
    - "Member Services answers the helpline from 08:30 to 17:00 on weekdays and works from the ground floor."
    - "The Safeguarding Unit has four caseworkers and reports to the Head of Risk."
    - "Employer Liaison reports to the Finance Director and trains new payroll contacts."
    - "All three share one post room, so mark envelopes clearly."
  incident:
    title: "Incident report 0193"
    sentences:
    - "Annual benefit statements for 2,140 deferred members went out three weeks late."
    - "The delay was caused by a corrupted address file, which the mailing house rejected twice."
    - "No statement reached the wrong household."
    - "Addresses have since been reloaded from Ledgerwell and checked against last year's run."
    - "The trustees decided that the breach was not significant enough to report to the regulator."
  employers:
    title: "Notice to participating employers"
    sentences:
    - "Monthly contribution schedules are now uploaded through PayBridge; spreadsheets sent by email will be returned."
    - "Cleared funds must reach us by the 19th of the following month."
    - "Arrears attract interest at 2% above base rate."
    - "During maternity leave, continue to calculate the employer share on full salary, whatever the member is actually being paid."
  systems:
    title: ""
    sentences:
    - "Maintenance windows for the coming year are as follows."
    - "Ledgerwell, the member database, is offline on Sundays from 02:00 to 06:00."
    - "PayBridge is taken down on Thursday evenings."
    - "The member portal stays up throughout, although balances may be a day old."
    - "Portal accounts lock after five wrong passwords and are released by Member Services."
  complaints:
    title: "Dispute procedure"
    sentences:
    - "A formal grievance should be addressed in writing to the Scheme Secretary."
    - "You will receive a reasoned decision within eight weeks."
    - "If you remain dissatisfied, you have six months to appeal to the full board."
    - "There is no fee at either stage, and a friend or union representative may act for you."
questions:
- ["How much of my pay goes in?", "5.5%", [joining.1]]
- ["What's the youngest I can retire?", "57", [retiring.1]]
- ["Where is my money invested by default?", "the Glidepath Fund", [funds.0]]
- ["which option is the ethical one", "the Evergreen Fund", [funds.2]]
- ["What is the payout if I die while still working?", "three times annual salary", [death.0]]
- ["How do I name a beneficiary?", "by completing form EW2", [death.1]]
- ["When does my pension hit my bank?", "the 24th of each month", [payroll.0]]
- ["Inflation has been awful lately and I'm trying to budget, so what is the most my pension can go up in a year?", "3.5%", [payroll.1]]
- ["I've retired to Portugal and don't want my income to stop, so what do I need to send you every year?", "a signed life certificate", [payroll.3]]
- ["How long is a transfer quotation guaranteed?", "three months", [transfers.0]]
- ["Why were the yearly statements held up?", "a corrupted address file", [incident.0, incident.1]]
- ["What's the penalty if our company pays late?", "interest at 2% above base rate", [employers.2]]
- ["who do i complain to", "the Scheme Secretary", [complaints.0]]
- ["How soon will I hear back about my complaint?", "within eight weeks", [complaints.0, complaints.1]]
- ["How many trustees are elected?", "three", [governance.0]]
- ["Who chairs the Audit Committee?", "the independent trustee", [governance.3]]
- ["When can I phone you?", "08:30 to 17:00 on weekdays", [teams.0]]
- ["How long do I have to quit the scheme and still get my money back?", "30 days", [joining.3]]
- ["What is the normal pension age?", "66", [retiring.0]]
- ["Does a widow keep her payments if she marries again?", "yes", [death.2, death.3]]
- ["Do extra hours count towards my pension?", "no", [joining.2]]
- ["When does the body that rules on ill-health retirement sit?", "the second Wednesday of each month", [retiring.4, governance.2]]
- ["Who oversees the team that checks transfers prompted by cold calls?", "the Head of Risk", [transfers.2, teams.1]]
- ["When is the tool for submitting contribution schedules unavailable?", "Thursday evenings", [employers.0, systems.2]]
- ["What is the yearly fee on the fund that steers clear of tobacco?", "0.47%", [funds.2, charges.1]]
- ["Which is larger in headcount, the trustee board or the Safeguarding Unit?", "The trustee board", [teams.1, governance.0]]
- ["What return did the Evergreen Fund make last year?", null, []]
- ["How much are trustees paid?", null, []]
- ["How long does a lump sum take to be paid after a death?", null, []]
- ["What is the minimum length of a portal password?", null, []]
- ["Where can visitors park?", null, []]
- ["Who supplies the office coffee machines?", null, []]
