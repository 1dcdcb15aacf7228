passages:
  tickets:
    title: "Packaging Futures: Registration"
    sentences:
    - "A standard three-day pass is €690."
    - "Book by 14 March and you pay the early rate of €540."
    - "Those in full-time education are admitted for €180 on showing a valid card."
    - "Parties of six or more from one organisation receive 12% off."
    - "Every pass includes lunches and the welcome reception, but the gala dinner is ticketed separately."
  cancel:
    title: "Terms of attendance"
    sentences:
    - "Cancellations received at least 35 days before the opening session are refunded in full."
    - "No refund is payable thereafter."
    - "A pass may, however, be transferred to a colleague at any time for a €25 handling charge."
    - "Invitation letters for visa purposes are issued by Delegate Services once payment has cleared."
    - "The organiser accepts no liability for travel or accommodation costs."
  cfp:
    title: "Call for talks"
    sentences:
    - "Abstracts of no more than 350 words are invited until 20 January."
    - "Each is scored anonymously by three members of the programme committee."
    - "Authors will be notified of the outcome on 24 February."
    - "Most rejections happen because the proposal reads as a sales pitch."
    - "Accepted speakers attend free and may claim up to €400 towards travel."
  speakers:
    title: "Speaker briefing"
    sentences:
    - "Your slot is 25 minutes, questions included."
    - "Please upload your deck to Lectern the evening before, in widescreen format."
    - "Personal laptops cannot be connected to the projectors."
    - "You can rehearse in the Birch Suite, where a technician is on hand all day."
    - "The session chair will raise a yellow card when two minutes remain."
    - "Keynotes take place in the Turbine Hall."
  venue:
    title: "Delegate guide"
    sentences:
    - "We are at the Old Power Station, a ten-minute walk from the main railway terminus."
    - "The Turbine Hall holds 1,100 people and has a hearing loop."
    - "Coats and suitcases can be left at the lower foyer cloakroom."
    - "Room 2.08 is set aside for prayer and quiet reflection."
    - "From the airport, take tram 9 to the last stop."
  social:
    title: "Delegate guide"
    sentences:
    - "The welcome reception begins at 18:00 on Tuesday on the roof terrace."
    - "Wednesday's gala dinner is aboard the Silver Heron and costs €95 a head."
    - "Dress is smart casual."
    - "Tell us about allergies or special diets ten days in advance, so that the kitchen can prepare."
    - "Partners are welcome at both evenings."
  exhibitors:
    title: "Exhibitor manual"
    sentences:
    - "A shell stand measures 3 m by 2 m and comes with a table, two chairs and one socket."
    - "Build-up starts at 07:00 on Monday."
    - "All freight must enter through Gate D."
    - "Structures taller than 2.5 m require approval from the venue's safety officer."
    - "Helium balloons are prohibited, as they set off the ceiling smoke detectors."
    - "Dismantling may not begin until 16:00 on Thursday."
    - "Anything left behind will be disposed of at your expense."
  sponsors:
    title: "Sponsorship prospectus"
    sentences:
    - "The Summit package, at €22,000, puts your logo on the main stage and includes eight passes."
    - "It is limited to two companies."
    - "Smaller budgets can brand the lanyards or the coffee carts."
    - "We do not share the attendee list with any sponsor, though you may scan the badges of visitors who agree."
  suppliers:
    title: "Planning call, 6 May"
    sentences:
    - "Silver Heron confirmed; she sails from Pier 4 and will not wait for stragglers."
    - "Caterer wants final numbers by 2 June."
    - "Horizon package for sponsors added at €9,500, with a stand and three passes."
    - "Printed programme dropped to save paper."
    - "Still short of stewards, so the volunteer coordinator will approach the university."
    - "Registrations stand at 812."
  onsite:
    title: "Crew runbook"
    sentences:
    - "Crew wear green polo shirts and collect radios from the production office."
    - "Use channel 3 for medical emergencies and channel 1 for everything else."
    - "Delegate Services is headed by the registration manager and reprints lost badges."
    - "Complaints of harassment are taken directly to the event director, in private."
    - "If a speaker fails to appear, hold the room for five minutes and then announce a break."
  review:
    title: "Last year's post-event report"
    sentences:
    - "Attendance reached 940, from 31 countries."
    - "Check-in queues ran to 50 minutes on the first morning because two badge printers overheated."
    - "The highest-rated session was the seaweed films workshop."
    - "Delegates' most frequent grumble was weak coffee."
    - "The event closed with a surplus of €38,000, slightly ahead of budget."
  platform:
    title: "Tools we use"
    sentences:
    - "Lectern refuses any file larger than 80 MB, so compress embedded video first."
    - "Delegates arrange one-to-one meetings through the MingleBoard app."
    - "Session recordings go online a week after the close and remain viewable for six months."
    - "Certificates of attendance are sent out automatically once the feedback survey has been completed."
questions:
- ["How much is a student ticket?", "€180", [tickets.2]]
- ["what's the group discount", "12%", [tickets.3]]
- ["When does the early rate end?", "14 March", [tickets.1]]
- ["My manager has moved me to another project and wants a teammate to go in my place, so how much is it to change the name?", "€25", [cancel.2]]
- ["How late can I pull out and get my money back?", "35 days before the opening session", [cancel.0]]
- ["When will I hear if my talk got in?", "24 February", [cfp.2]]
- ["Why do submissions usually get turned down?", "the proposal reads as a sales pitch", [cfp.3]]
- ["How long do I get on stage?", "25 minutes", [speakers.0]]
- ["Where can I practise my presentation?", "the Birch Suite", [speakers.3]]
- ["where do i store my luggage", "the lower foyer cloakroom", [venue.2]]
- ["How do I get there after my flight lands?", "take tram 9 to the last stop", [venue.4]]
- ["What should I wear to the gala?", "smart casual", [social.1, social.2]]
- ["When can we start taking our booth down?", "16:00 on Thursday", [exhibitors.5]]
- ["Who approves structures over 2.5 m tall?", "the venue's safety officer", [exhibitors.3]]
- ["When does the caterer need final numbers?", "2 June", [suppliers.1]]
- ["Which radio channel do I use if someone collapses?", "channel 3", [onsite.1]]
- ["Who deals with reports of inappropriate behaviour?", "the event director", [onsite.3]]
- ["Why was check-in so slow last year?", "two badge printers overheated", [review.1]]
- ["How long can I watch the replays for?", "six months", [platform.2]]
- ["Can I present from my own computer?", "no", [speakers.2]]
- ["Is a midday meal covered by my ticket?", "yes", [tickets.4]]
- ["Where does the gala dinner boat leave from?", "Pier 4", [social.1, suppliers.0]]
- ["What's the capacity of the keynote room?", "1,100 people", [speakers.5, venue.1]]
- ["What's the size limit on the system I send my slides to?", "80 MB", [speakers.1, platform.0]]
- ["Who runs the team that writes visa letters?", "the registration manager", [cancel.3, onsite.2]]
- ["Which sponsor package has more passes, Summit or Horizon?", "Summit", [suppliers.2, sponsors.0]]
- ["How much is a one-day pass?", null, []]
- ["What does it cost to brand the lanyards?", null, []]
- ["Who chairs the programme committee?", null, []]
- ["What time does the gala dinner finish?", null, []]
- ["How much annual leave do office staff get?", null, []]
- ["Which bank holds the company's accounts?", null, []]
