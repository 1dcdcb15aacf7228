passages:
  induction:
    title: "Site handbook"
    sentences:
    - "Nobody goes past the turnstiles without a site induction."
    - "Sessions run at 07:15 on Mondays and Thursdays in Cabin 4 and last about 90 minutes."
    - "Bring your trade card and photo ID."
    - "Anyone who has been away from the project for more than six weeks must sit it again."
    - "Mislaid turnstile fobs are replaced for £12, charged to your employer."
  hours:
    title: "Planning consent, Schedule 3"
    sentences:
    - "Works audible at the boundary shall be confined to 08:00 to 18:00 on weekdays and 08:00 to 13:00 on Saturdays."
    - "No operations of any kind shall take place on Sundays or public holidays."
    - "Percussive piling is prohibited owing to the Victorian sewer beneath Tanner Street."
    - "Complaints from adjoining occupiers shall be referred to the Community Liaison Office and answered within two working days."
  deliveries:
    title: "Logistics plan: Deliveries"
    sentences:
    - "All loads are booked through SlotBoard at least 48 hours ahead."
    - "Articulated vehicles enter by Gate C; vans use Gate A."
    - "Unbooked wagons will be turned away, as there is nowhere to hold them."
    - "Reversing is allowed only under the direction of a traffic marshal."
    - "Plasterboard and other moisture-sensitive goods go straight to the Dry Store."
    - "Every vehicle passes through the wheel wash on leaving."
    - "SlotBoard closes to new bookings at 17:30 each day."
  cranes:
    title: "Lifting plan rev D"
    sentences:
    - "Two tower cranes serve the project."
    - "TC1 stands beside the north core and has a 55 m jib."
    - "TC2, on the canal side, has a 40 m jib and was supplied by Harlowe Hoists."
    - "Both are taken out of service once gusts reach 38 mph."
    - "Chains and slings are examined every six months and tagged with the current colour, which is green."
  permits:
    title: "Site handbook"
    sentences:
    - "Welding, grinding and torch-on roofing all need a hot works permit."
    - "It is issued by the duty site manager and is good for one shift only."
    - "Keep two extinguishers within reach, and stay on fire watch for 60 minutes after you finish."
    - "Breaking ground needs a separate permit from the Engineering team, who will scan for buried services first."
    - "Hand dig within half a metre of any marked cable."
  incident:
    title: "Incident report IR-0219"
    sentences:
    - "On 14 May a scaffold fitting fell from level 6 of Block B and landed inside the exclusion zone."
    - "Nobody was hurt."
    - "The investigation traced it to a toe board that had been removed for window installation and not put back."
    - "The elevation was closed for three days."
    - "Kestrel Access has since fitted debris netting to every lift."
    - "Cost of the stoppage is put at £8,400."
  cabins:
    title: "Compound layout"
    sentences:
    - "Cabin 1: reception and first aid, with the defibrillator on its outside wall."
    - "Cabin 2: canteen, hot food until 13:30."
    - "Cabin 3: drying room and lockers."
    - "Cabin 4 seats 18 and is reached by the external stair."
    - "The Engineering team works out of the blue container next to the silo."
    - "The Dry Store is locked at 16:45 each day."
    - "Smoking and vaping are confined to the shelter behind the cycle rack."
  payment:
    title: "Subcontract conditions, clause 9"
    sentences:
    - "The Subcontractor shall submit each application for payment by the 25th of the month."
    - "Sums certified fall due 35 days thereafter."
    - "The Contractor shall withhold 3% as retention, half of which is released at practical completion."
    - "Daywork sheets not countersigned within a week will be disregarded."
    - "Any dispute shall go first to adjudication."
  minutes:
    title: "Progress meeting 22"
    sentences:
    - "Block A frame is complete."
    - "Block B is nine days behind because the rebar supplier's mill broke down."
    - "The level 8 slab pour moves to 3 July."
    - "Client has chosen buff brick over red for the courtyard walls."
    - "Handover is still forecast for 28 February."
    - "Action: the quantity surveyor to price a second hoist before the next meeting."
  waste:
    title: ""
    sentences:
    - "A reminder to all trades after last week's rejected skip."
    - "Timber goes in the yellow skip, metal in the grey one, and gypsum only in the covered bin."
    - "Part-used paint and mastic tubes belong in the caged drum by Gate A."
    - "We will back-charge £250 to any firm that contaminates a load."
  suppliers:
    title: "Supply chain directory"
    sentences:
    - "Harlowe Hoists is based in Doncaster and guarantees a fitter within four hours of a breakdown."
    - "Kestrel Access, our scaffolder, has its yard in Wakefield."
    - "Ready-mix comes from Stonebeck Concrete, minimum order 4 cubic metres."
    - "Night guarding is contracted to Owlgate Security until the end of the job."
  emergency:
    title: "Toolbox talk 7"
    sentences:
    - "If you hear a continuous siren, make your tools safe and walk to the chapel car park."
    - "Do not use the hoist."
    - "Your supervisor will take the roll call."
    - "The siren is tested on Wednesdays at 10:00, and there is no need to leave then."
    - "For a fuel leak, surround it with the booms from the spill kit before telling anyone."
questions:
- ["I lost my entry pass, what will a new one cost?", "£12", [induction.4]]
- ["What do I need to take to the induction?", "trade card and photo ID", [induction.2, induction.0]]
- ["Why can't we hammer the piles in?", "the Victorian sewer beneath Tanner Street", [hours.2]]
- ["How quickly do neighbours get a reply?", "within two working days", [hours.3]]
- ["which entrance for a big lorry with a trailer", "Gate C", [deliveries.1]]
- ["How do I reserve a delivery time?", "through SlotBoard", [deliveries.0]]
- ["What wind speed stops lifting?", "38 mph", [cranes.3, cranes.0]]
- ["Who authorises welding?", "the duty site manager", [permits.0, permits.1]]
- ["How long is the fire watch?", "60 minutes", [permits.2]]
- ["How much did we lose from the shutdown after the dropped fitting?", "£8,400", [incident.0, incident.5]]
- ["Where can I have a cigarette?", "the shelter behind the cycle rack", [cabins.6]]
- ["We're a small drylining firm and this is our first job with you, so what's the cut-off for sending in our bill?", "the 25th of the month", [payment.0]]
- ["What share of our money is kept back?", "3%", [payment.2]]
- ["Why is Block B running late?", "the rebar supplier's mill broke down", [minutes.1]]
- ["When does the client get the keys?", "28 February", [minutes.4]]
- ["where do wood offcuts go", "the yellow skip", [waste.1]]
- ["Who looks after the site after dark?", "Owlgate Security", [suppliers.3]]
- ["Where do we assemble in an evacuation?", "the chapel car park", [emergency.0]]
- ["When is the siren tested?", "Wednesdays at 10:00", [emergency.3]]
- ["Was anyone injured when the scaffold fitting fell?", "no", [incident.0, incident.1]]
- ["Is there a defibrillator on site?", "yes", [cabins.0]]
- ["How many people fit in the room used for inductions?", "18", [induction.1, cabins.3]]
- ["Where is the firm that provided the canal-side crane based?", "Doncaster", [cranes.2, suppliers.0]]
- ["Where do I find the people who approve digging?", "the blue container next to the silo", [permits.3, cabins.4]]
- ["What time does the place where plasterboard is kept shut?", "16:45", [deliveries.4, cabins.5]]
- ["Which shuts later in the day, the Dry Store or SlotBoard bookings?", "SlotBoard", [cabins.5, deliveries.6]]
- ["What is the heaviest load TC1 can lift?", null, []]
- ["How much is breakfast in the canteen?", null, []]
- ["When is the second half of the retention released?", null, []]
- ["Which company collects the skips?", null, []]
- ["How do I join the pension scheme?", null, []]
- ["What will the flats sell for?", null, []]
