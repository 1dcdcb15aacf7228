passages:
  briefs:
    title: "How we work"
    sentences:
    - "No creative starts without a written brief signed by the strategy director."
    - "Keep it to one page."
    - "Once it is signed, Traffic assigns a writer and an art director."
    - "They get eight working days to reach first concepts."
    - "We never show a client more than three routes, because a bigger choice tends to produce a muddled hybrid."
  time:
    title: "How we work"
    sentences:
    - "Hours go into Tallybook in 15-minute blocks."
    - "The week must be submitted by noon on Monday, or your calendar locks."
    - "Book new-business work to code NB-900, whichever prospect it is for."
    - "If you are still at your desk after 21:00, the agency pays for a cab home."
    - "We do not pay overtime, but weekend work earns days in lieu."
  contract:
    title: "Services agreement: Brindlewick Cider"
    sentences:
    - "The Client shall pay a retainer of £18,500 per calendar month."
    - "The fee covers two rounds of amendments per deliverable; further rounds are charged at the rate card."
    - "Invoices fall due 45 days from issue."
    - "Title in concepts presented but not adopted remains with the Agency."
    - "Either party may terminate on 90 days' written notice."
    - "During the term the Agency shall not act for any other maker of alcoholic drinks."
  rates:
    title: "Rate card"
    sentences:
    - "Creative director: £1,400 a day."
    - "Copywriter or art director: £760 a day."
    - "Retoucher: £540 a day."
    - "Jobs needed in under 48 hours attract a 30% surcharge."
    - "Registered charities receive a fifth off all rates."
    - "Print, photography and other bought-in costs are passed on with a 12% handling fee."
  shoot:
    title: "Call sheet: Brindlewick summer film"
    sentences:
    - "Location is the lower orchard at Hollin Farm, 14 May."
    - "Crew on site 05:45, cast 07:00."
    - "Vehicles must be left in the field behind the press house."
    - "No drones, as the farm lies under an airfield approach."
    - "If it rains we move to the tithe barn."
    - "Camera cards go to Kestrel Post by courier at wrap."
  suppliers:
    title: "Approved suppliers"
    sentences:
    - "Kestrel Post handles editing and colour from its studio in Bristol."
    - "Inkwell Yard, in Leicester, prints our posters and needs four days for a billboard."
    - "Voice-overs are recorded at Low Hum Sound."
    - "Anyone not on this list must be vetted by the finance manager before a purchase order is raised."
  results:
    title: "Campaign review: Snoozewell mattresses"
    sentences:
    - "The campaign ran for six weeks on a media budget of £240,000."
    - "Podcasts brought the cheapest orders, at £31 each, against £58 for paid social."
    - "Bus shelters lifted awareness but had no measurable effect on sales."
    - "Response was strongest among renters in their thirties."
    - "The hammock advert was pulled in week two because its music licence did not extend to online use."
    - "We recommend doubling the audio spend in autumn."
    - "The full figures are on Beacon."
  tools:
    title: "IT: Our systems"
    sentences:
    - "Beacon is our reporting dashboard, and logins for it are issued by the Insight team."
    - "It refreshes at 06:00."
    - "Finished artwork is archived in the Vault for seven years."
    - "Send anything over 20 MB through Parcelbox, whose links expire after ten days."
    - "Installing your own fonts is blocked on agency laptops."
  claims:
    title: "Compliance checklist"
    sentences:
    - "Every factual claim needs evidence on file before the advert runs."
    - "People shown drinking alcohol must be, and look, at least 25."
    - "Paid creators must put the label Ad at the very start of a post."
    - "Copy that names a competitor goes to the Clearance desk."
    - "Prize draws require full terms and a closing date."
  teams:
    title: "Who sits where"
    sentences:
    - "Traffic sits on the mezzanine, next to the big wall planner."
    - "The Clearance desk is on the third floor and answers within two working days."
    - "Insight shares the ground floor with reception."
    - "The Greenhouse, our largest meeting room, holds 18 and is reserved for clients on Thursdays."
  pitch:
    title: "Re: Farrowgate Bank pitch"
    sentences:
    - "Team, bad news: the account has gone to their existing agency."
    - "They loved the work but felt we lacked experience in financial services."
    - "We came second of five."
    - "The pitch cost us about £36,000 in time and materials."
    - "Please shred your printed copies of their research by Friday."
    - "Drinks are on the managing partner tonight."
  ticket:
    title: "Ticket 3092"
    sentences:
    - "Client reports that the Snoozewell logo looks purple on the station posters, when it should be navy."
    - "Studio traced this to a file exported in RGB."
    - "All 140 sheets are being reprinted at our expense."
    - "New ones go up on 22 June."
    - "From now on a hard-copy proof is mandatory for outdoor jobs."
questions:
- ["Who has to approve a brief?", "the strategy director", [briefs.0]]
- ["Why do we limit the number of ideas we present?", "a bigger choice tends to produce a muddled hybrid", [briefs.4]]
- ["when are timesheets due", "noon on Monday", [time.0, time.1]]
- ["Which code do I log pitching under?", "NB-900", [time.2]]
- ["What do I get for coming in on a Saturday?", "days in lieu", [time.4]]
- ["How much is the Brindlewick retainer?", "£18,500 per calendar month", [contract.0]]
- ["Who owns the ideas Brindlewick rejects?", "the Agency", [contract.3]]
- ["The cider people have a new marketing chief and I'm getting nervous, so how much warning must they give if they want to drop us?", "90 days", [contract.4]]
- ["How much extra is a rush job?", "30%", [rates.3]]
- ["Where do I park at the shoot?", "in the field behind the press house", [shoot.2]]
- ["What time should the actors arrive?", "07:00", [shoot.1]]
- ["Who checks out a new vendor?", "the finance manager", [suppliers.3]]
- ["Which audience reacted best to the mattress ads?", "renters in their thirties", [results.3]]
- ["Why was the hammock advert pulled?", "its music licence did not extend to online use", [results.4]]
- ["how do i share a huge file", "through Parcelbox", [tools.3]]
- ["How long do we keep completed designs?", "seven years", [tools.2]]
- ["What's the minimum age for models in a beer commercial?", "25", [claims.1]]
- ["Why didn't we win Farrowgate?", "we lacked experience in financial services", [pitch.1]]
- ["How many sheets are being reprinted?", "140", [ticket.2]]
- ["Do charities get a discount?", "yes", [rates.4]]
- ["Could we take on a gin brand while we have Brindlewick?", "no", [contract.5]]
- ["Which city does the summer film's footage get sent to?", "Bristol", [shoot.5, suppliers.0]]
- ["Who can give me access to the system with the complete Snoozewell numbers?", "the Insight team", [results.6, tools.0]]
- ["How soon will I hear back about an ad that mentions a rival?", "within two working days", [claims.3, teams.1]]
- ["Where do I find the people who allocate writers to a job?", "on the mezzanine", [briefs.2, teams.0]]
- ["Which was the bigger sum, the Snoozewell media budget or the cost of the Farrowgate pitch?", "media budget", [results.0, pitch.3]]
- ["What is the day rate for a strategist?", null, []]
- ["Who is directing the Brindlewick summer film?", null, []]
- ["How much will the poster reprint cost us?", null, []]
- ["What interest do we charge on late invoices?", null, []]
- ["How many weeks of parental leave do I get?", null, []]
- ["Where is the fire assembly point?", null, []]
