passages:
  porter:
    title: "Product sheet: Porter 2"
    sentences:
    - "Porter 2 is an autonomous cart for warehouses and light manufacturing."
    - "Rated payload: 120 kg."
    - "It travels at up to 1.8 m/s and slows to walking pace near people."
    - "A full battery gives nine hours of operation."
    - "Obstacles are detected by the Halo scanner, mounted at ankle height."
    - "Indoor use only; the chassis is not sealed against rain."
    - "List price is $27,500, dock included."
  finch:
    title: "Product sheet: Finch arm"
    sentences:
    - "Finch is a six-axis benchtop arm for packing and inspection, with a reach of 740 mm and a payload of 4 kg."
    - "No programming is needed, as operators teach it new motions by guiding the wrist by hand."
    - "It runs from an ordinary wall socket and sells for $16,900."
  lab:
    title: "Lab rules"
    sentences:
    - "Closed-toe shoes and safety glasses are required beyond the yellow line."
    - "Nobody runs a powered robot alone, even for a quick check."
    - "Untested control code must be tried in the Paddock first."
    - "Swollen or punctured battery packs go in the sand bin by the loading door."
    - "Report every injury and near miss to the lab manager before you leave for the day."
  spaces:
    title: "Wiki: The building"
    sentences:
    - "The Paddock is our fenced test floor, and it can be booked for up to three hours at a time."
    - "Next to it is the machine shop, where your badge works only after you have passed the lathe induction."
    - "Field Engineering has the desks on the mezzanine."
    - "Visitors sign a confidentiality agreement at the front desk."
  release:
    title: "Firmware 3.6 release notes"
    sentences:
    - "Docking now takes 25 seconds, down from 40."
    - "Fixed: carts halted in front of shrink-wrapped pallets because reflections were read as obstacles."
    - "Added spoken warnings in Spanish and Polish."
    - "Known issue: the status light stays amber after a map change."
    - "The update is delivered through Roost and installs only while the cart is docked."
    - "Support for first-generation carts ends on 30 November."
  oncall:
    title: "Runbook: Fleet services"
    sentences:
    - "Roost, the fleet dashboard, is maintained by the Cloud Platform team."
    - "The on-call engineer must acknowledge a page within ten minutes."
    - "Unanswered pages escalate to the head of software."
    - "To revert a bad deployment, run fleetctl rewind and watch the error rate."
    - "Do not restart the map server during a customer's shift, since every cart on the site will lose its route."
    - "The rota changes over on Tuesdays at noon."
  incident:
    title: "Incident report 31"
    sentences:
    - "On 12 February a cart struck a shelving upright at the furniture distributor's pilot site."
    - "No one was hurt."
    - "The collision was traced to a loose wheel encoder cable, which made the cart misjudge its position."
    - "Repairs to the racking came to $3,100."
    - "All units built since then have a locking connector, and older ones are being retrofitted by Field Engineering."
  purchasing:
    title: "Wiki: Buying things"
    sentences:
    - "Engineers may order parts up to $600 on the team card without asking anyone."
    - "Larger purchases need approval from the operations lead."
    - "Upload receipts within a week, or the card gets frozen."
    - "Circuit board orders are batched and sent to the fabricator every Thursday."
    - "Check the stockroom before you buy fasteners; we have thousands."
  supply:
    title: "Hardware sync notes"
    sentences:
    - "Halo scanner lead time has slipped to 16 weeks."
    - "We have 38 on the shelf, enough for the spring build."
    - "Agreed to switch the Finch base from steel to cast aluminium to cut shipping weight."
    - "Gripper fingers still cracking at around 80,000 cycles; mechanical team to try a nylon blend."
    - "Next sync in two weeks."
  warranty:
    title: "Customer agreement, section 7"
    sentences:
    - "The Supplier warrants each robot against defects for 24 months from delivery."
    - "Batteries are warranted for 1,500 charge cycles instead."
    - "Wheels and gripper pads are consumables and are excluded."
    - "Where a fault cannot be remedied within five business days, the Supplier shall provide a loan unit free of charge."
    - "Maps and camera footage gathered on the premises remain the property of the Customer."
  offer:
    title: "Joining us: Pay and perks"
    sentences:
    - "Your stock options vest over four years, with nothing vesting in the first twelve months."
    - "Software staff may work remotely two days a week."
    - "We pay a $2,500 bonus when someone you refer is hired."
    - "You are welcome to use the 3D printers for personal projects outside working hours."
    - "Lunch is catered on Fridays, right after the demo."
  care:
    title: "Porter 2 operator guide"
    sentences:
    - "Wipe the scanner window daily with a dry microfibre cloth."
    - "Solvents will cloud it permanently."
    - "Error E14 means that the load is off centre."
    - "To move a cart with a flat battery, pull the orange brake lever and push from behind."
    - "The serial number is stamped under the rear bumper."
questions:
- ["How much weight can the cart carry?", "120 kg", [porter.0, porter.1]]
- ["how long does porter last between charges", "nine hours", [porter.0, porter.3]]
- ["How do I show the arm a new task?", "by guiding the wrist by hand", [finch.0, finch.1]]
- ["What must I wear in the workshop area past the yellow line?", "Closed-toe shoes and safety glasses", [lab.0]]
- ["Where do I dump a bulging battery?", "the sand bin by the loading door", [lab.3]]
- ["I cut my thumb on a bracket this morning and it's only small, but who needs to know?", "the lab manager", [lab.4]]
- ["Why were robots stopping near plastic-covered goods?", "reflections were read as obstacles", [release.1]]
- ["Which languages were added for voice alerts?", "Spanish and Polish", [release.2]]
- ["When does support for first-generation carts end?", "30 November", [release.5]]
- ["Who gets called if I sleep through an alert?", "the head of software", [oncall.2]]
- ["how do i roll back a broken release", "run fleetctl rewind", [oncall.3]]
- ["What caused the February crash?", "a loose wheel encoder cable", [incident.0, incident.2]]
- ["How much can I spend on components without sign-off?", "$600", [purchasing.0]]
- ["When do PCB orders go out?", "every Thursday", [purchasing.3]]
- ["Why is the Finch base changing to aluminium?", "to cut shipping weight", [supply.2]]
- ["How long is the guarantee on our robots?", "24 months", [warranty.0]]
- ["Who owns the video recorded in our warehouse?", "the Customer", [warranty.4]]
- ["What do I get for recommending a friend who joins?", "a $2,500 bonus", [offer.2]]
- ["What does error E14 mean?", "the load is off centre", [care.2]]
- ["Can Porter 2 work outside in the yard?", "no", [porter.0, porter.5]]
- ["Am I allowed to 3D print my own stuff at the weekend?", "yes", [offer.3]]
- ["How long is the wait for the sensor that Porter uses to spot obstacles?", "16 weeks", [porter.4, supply.0]]
- ["How long can I reserve the place where new control code gets tried?", "up to three hours", [lab.2, spaces.0]]
- ["Who looks after the system that delivers firmware updates?", "the Cloud Platform team", [release.4, oncall.0]]
- ["Where does the team fitting locking connectors to older units sit?", "the mezzanine", [incident.4, spaces.2]]
- ["Which is cheaper, Porter 2 or Finch?", "Finch", [porter.6, finch.0, finch.2]]
- ["How long does Porter 2 take to recharge?", null, []]
- ["How much extra do I get paid for being on call?", null, []]
- ["Who manufactures the Halo scanner?", null, []]
- ["What does error E22 mean?", null, []]
- ["Who led our last funding round?", null, []]
- ["Which dental plan do we have?", null, []]
