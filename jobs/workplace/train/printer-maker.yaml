passages:
  l200:
    title: "Product sheet: Quillo L200"
    sentences:
    - "The L200 is a compact monochrome laser for home offices, listed at £149."
    - "It turns out 28 pages a minute and prints on both sides automatically."
    - "The tray holds 150 sheets."
    - "It takes the TK-21 cartridge."
    - "At 6.4 kg, it is light enough for a shelf."
  j500:
    title: "Product sheet: Quillo J500"
    sentences:
    - "The J500 is a colour inkjet with a scanner and refillable tanks, listed at £229."
    - "It manages 15 pages a minute."
    - "Card of up to 300 gsm can be fed through the rear slot."
    - "Fax is not included."
    - "It is assembled at our Dunmarsh plant and draws 0.9 W when asleep."
  supplies:
    title: "Supplies catalogue"
    sentences:
    - "TK-21: black toner, about 2,600 pages, £54."
    - "TK-40: black toner for the office range, about 9,000 pages, £118."
    - "Ink bottles are £11 each and keep for two years unopened."
    - "Spent cartridges can be posted back for recycling with the prepaid label inside the carton."
  setup:
    title: "User manual"
    sentences:
    - "Remove all orange tape before plugging in."
    - "Leave 10 cm clear on each side for ventilation."
    - "To join a wireless network, hold the antenna button until it flashes, then follow the Quillo Go app."
    - "Only 2.4 GHz networks are supported."
    - "The initial administrator password is printed on a sticker under the tray."
  trouble:
    title: "User manual"
    sentences:
    - "E12 means that paper is stuck behind the rear door."
    - "Wait 15 minutes before reaching inside, as the fuser gets very hot."
    - "E31 indicates a cartridge that is not seated properly."
    - "Vertical streaks usually point to a dirty drum."
    - "Sheets that come out curled have absorbed moisture."
    - "To wipe all settings, press Cancel and Power together for ten seconds."
  warranty:
    title: "Limited warranty"
    sentences:
    - "Hardware is guaranteed for 24 months from purchase, extended to 36 if registered within 60 days."
    - "Use of third-party ink or toner does not void this guarantee."
    - "Damage from liquids, drops or power surges is excluded."
    - "Claims must be accompanied by a dated receipt."
    - "Faulty units are sent to the Bench Repair centre at our expense."
  sites:
    title: "About our sites"
    sentences:
    - "The Dunmarsh plant employs 430 people over two shifts."
    - "Lasers are built at Orley Cross."
    - "The Bench Repair centre shares that campus and returns most machines within eight working days."
    - "The Embedded group, which writes our firmware, is based in the Tollgate building."
    - "Visitors to any production floor must wear antistatic overshoes."
  firmware:
    title: "Firmware 5.2 release notes"
    sentences:
    - "Released 14 August for all current models."
    - "Adds PIN release, which holds confidential jobs until you are standing at the device."
    - "The default sleep timer drops from 20 minutes to five."
    - "Scan to FTP has been removed because it sent passwords unencrypted."
    - "Installation takes about six minutes; do not switch off."
    - "You cannot return to an earlier version."
  ticket:
    title: "Ticket 88140"
    sentences:
    - "Dental practice with four L200s says they drop off the network every night."
    - "Reproduced in the lab: happens when the router renews its lease during sleep."
    - "Workaround is to assign a static IP address."
    - "Escalated to the Embedded group for a permanent fix, targeted at version 5.3."
  recall:
    title: "Safety notice"
    sentences:
    - "We are recalling mains leads marked PL-7, shipped between March and May."
    - "The plug can overheat, and we know of eleven cases of scorching."
    - "Stop using yours immediately."
    - "Enter your serial number on the recall page and a new lead will be sent free of charge."
    - "The printer itself is unaffected."
  plan:
    title: "EverInk subscription FAQ"
    sentences:
    - "Plans begin at £2.50 a month for 50 pages."
    - "Unused pages roll over for up to three months."
    - "Go past your allowance and we bill 8p for each additional page."
    - "We dispatch a refill when your level falls to 20%."
    - "You can leave at any time from the Billing tab, with no exit fee."
  dealers:
    title: "Reseller agreement, Schedule B"
    sentences:
    - "The Reseller receives 22% off list price."
    - "Orders shall be for no fewer than 25 units."
    - "Invoices are payable within 45 days."
    - "Demonstration machines may be sold on after six months if labelled as used."
    - "Advertising that carries the Quillo logo requires prior approval from Channel Marketing."
  quality:
    title: ""
    sentences:
    - "Quality review, week 37."
    - "Worn pickup rollers remain the leading reason for returns."
    - "A harder rubber compound goes into production in November."
    - "Line 2 stood idle for two days after a shipment of motors was held at customs."
    - "The moulded pulp packaging passed its drop test and will replace polystyrene."
questions:
- ["How fast is the L200?", "28 pages a minute", [l200.0, l200.1]]
- ["How much does the small laser weigh?", "6.4 kg", [l200.0, l200.4]]
- ["What's the thickest paper the J500 accepts?", "300 gsm", [j500.2]]
- ["what is the shelf life of ink", "two years", [supplies.2]]
- ["Where do I find the default admin login?", "on a sticker under the tray", [setup.4]]
- ["I want to put it inside a fairly tight bookcase in my study, so how much space does it need around it?", "10 cm", [setup.1]]
- ["Which error code is a jam?", "E12", [trouble.0]]
- ["Why are there lines down my printouts?", "a dirty drum", [trouble.3]]
- ["how do i factory reset", "press Cancel and Power together for ten seconds", [trouble.5]]
- ["What proof do I need for a warranty repair?", "a dated receipt", [warranty.3]]
- ["What must visitors wear on the production floor?", "antistatic overshoes", [sites.4]]
- ["Why was Scan to FTP removed?", "it sent passwords unencrypted", [firmware.3]]
- ["Which feature stops coworkers seeing my private documents?", "PIN release", [firmware.1]]
- ["When was firmware 5.2 released?", "14 August", [firmware.0]]
- ["Our printers keep going offline overnight and we have to restart them before the first patient arrives; what can we do for now?", "assign a static IP address", [ticket.0, ticket.2]]
- ["Which power cords are dangerous?", "PL-7", [recall.0]]
- ["What does it cost if I exceed my monthly quota?", "8p for each additional page", [plan.2]]
- ["Who signs off a dealer's ads?", "Channel Marketing", [dealers.4]]
- ["How long was Line 2 down?", "two days", [quality.3]]
- ["Can the L200 do duplex?", "yes", [l200.1]]
- ["Is it possible to downgrade the firmware?", "no", [firmware.5]]
- ["How much is a new cartridge for the L200?", "£54", [l200.3, supplies.0]]
- ["How many people work at the factory that makes the J500?", "430", [j500.4, sites.0]]
- ["How long does the place that gets faulty units take to send them back?", "within eight working days", [warranty.4, sites.2]]
- ["Where does the team that took over the dental practice's problem work?", "the Tollgate building", [ticket.3, sites.3]]
- ["Which is cheaper, the J500 or the L200?", "L200", [j500.0, l200.0]]
- ["What resolution does the J500 scan at?", null, []]
- ["What does error E45 mean?", null, []]
- ["When is firmware 5.3 coming out?", null, []]
- ["How much is a replacement drum?", null, []]
- ["Do you offer summer internships?", null, []]
- ["What was last year's dividend?", null, []]
