passages:
  checkin:
    title: "Travelling with us: At the port"
    sentences:
    - "Vehicle check-in closes 40 minutes before departure."
    - "Foot passengers have until 15 minutes before."
    - "Every adult must show photo identification along with the booking reference."
    - "Latecomers are put on standby for the next crossing at no charge."
    - "If steps or long walks are difficult for you, tell the Harbour Assist team when you book."
  fares:
    title: "Fares and changes"
    sentences:
    - "An adult single to Skerrow is £14.80, and under-fives go free."
    - "Bicycles are carried for £3 each way."
    - "Saver tickets cannot be refunded."
    - "Flexi tickets may be amended up to two hours before sailing."
    - "People whose main home is on the islands pay half, on production of a council tax bill."
    - "Parties of twelve or more should book through the Groups desk."
  routes:
    title: "Summer timetable"
    sentences:
    - "The Skerrow route takes 55 minutes and is worked by the Fulmar."
    - "The first boat on it leaves the mainland at 06:50 and the last returns from the island at 21:10."
    - "The Shearwater serves Inchmarra, a passage of two and a half hours."
    - "There is no Inchmarra service on Wednesdays, when the berth is taken by the fuel tanker."
    - "These times apply until 26 October."
  fulmar:
    title: "Fleet sheet: Fulmar"
    sentences:
    - "Built in 2016, the Fulmar carries 420 passengers and 60 cars."
    - "She is a diesel-electric hybrid with a service speed of 14 knots."
    - "Headroom on the vehicle deck is 4.6 metres."
    - "A lift connects all decks."
    - "Baby-changing facilities are behind the gift shop."
  shearwater:
    title: "Fleet sheet: Shearwater"
    sentences:
    - "The Shearwater entered service in 1998 and has room for 610 passengers and 85 cars."
    - "Her restaurant, the Galley Table, serves hot meals throughout the crossing."
    - "Eight day cabins can be hired from the purser."
    - "She goes into dry dock each February, when a chartered vessel stands in."
  pets:
    title: "Travelling with us: On board"
    sentences:
    - "Dogs may sit with you in the aft lounge, on a lead."
    - "Other animals stay in your vehicle."
    - "Once we are under way the car deck is locked, and nobody may go back down."
    - "Please switch off your car alarm, since the ship's motion will trigger it."
    - "Smoking and vaping are confined to the port side of the top deck."
    - "Anything left behind is passed to the Customer Office."
  weather:
    title: "Operations manual"
    sentences:
    - "The decision to cancel a sailing rests solely with the master."
    - "Berthing at Skerrow shall not be attempted in winds above 38 knots."
    - "Booked customers are notified of disruption by text message."
    - "When service resumes, ambulances and livestock are loaded first."
    - "Passengers stranded overnight may reclaim hotel costs of up to £70 a head."
    - "Claims must reach us within two months."
  cargo:
    title: "Operations manual"
    sentences:
    - "Hazardous loads must be declared to the Freight Office 24 hours ahead."
    - "Private vehicles may carry up to three gas cylinders, valves shut."
    - "Spare cans of petrol are prohibited, full or empty."
    - "Lorries over 12 tonnes are secured with four chains."
    - "Deck crew wear orange jackets, and the loading officer wears a white helmet."
  offices:
    title: "Contact us"
    sentences:
    - "The Customer Office is in the old customs house on Quay Street and opens from 09:00 to 17:00."
    - "The Freight Office, at Gate 3, is staffed from 05:00."
    - "Harbour Assist meets travellers at the blue canopy by the taxi rank."
    - "The Groups desk takes telephone enquiries only."
  ramp:
    title: "Incident report 117"
    sentences:
    - "On 8 July the Fulmar's bow ramp jammed half open at Skerrow."
    - "The engineer found a split hydraulic hose."
    - "Drivers were held on board for 95 minutes and eventually reversed off over the stern."
    - "No one was hurt."
    - "About six litres of oil were contained on deck."
    - "Hoses will now be renewed every 18 months, whatever their condition."
  crew:
    title: "Crew handbook"
    sentences:
    - "Seagoing staff work two weeks on and two weeks off."
    - "Handover is on Tuesdays."
    - "You cannot sail without a valid medical certificate, and the company meets the examination fee."
    - "Abandon-ship drills take place weekly."
    - "Replacement uniform is ordered from the chief steward."
    - "After a year's service your partner and children travel free."
  board:
    title: "Management meeting, September"
    sentences:
    - "Summer traffic rose 7%, mostly thanks to campervans."
    - "Punctuality slipped to 88%."
    - "Agreed to stop accepting cash on board from 1 January."
    - "The new Inchmarra waiting room is held up by nesting terns and will not open before next autumn."
    - "Commercial manager to sound out islanders on a late Friday boat."
questions:
- ["How early must I be there if I'm driving?", "40 minutes before departure", [checkin.0]]
- ["What happens if I miss my boat?", "put on standby for the next crossing", [checkin.3]]
- ["how much to bring a bike", "£3 each way", [fares.1]]
- ["What proof do I need for the resident discount?", "a council tax bill", [fares.4]]
- ["How long does the Skerrow route take?", "55 minutes", [routes.0]]
- ["Why can't I get to Inchmarra midweek?", "the berth is taken by the fuel tanker", [routes.3]]
- ["How tall a van fits on the Fulmar?", "4.6 metres", [fulmar.2]]
- ["When is the Shearwater's annual overhaul?", "each February", [shearwater.0, shearwater.3]]
- ["We're bringing our elderly spaniel on holiday and he hates being left alone, so where on the ship can we keep him with us?", "in the aft lounge", [pets.0]]
- ["Where can I have a cigarette?", "the port side of the top deck", [pets.4]]
- ["Who can call off a crossing?", "the master", [weather.0]]
- ["How will I find out that my ferry isn't running?", "by text message", [weather.2]]
- ["How much will you pay towards accommodation if I'm stuck?", "up to £70 a head", [weather.4]]
- ["Which crew member wears a white helmet?", "the loading officer", [cargo.4]]
- ["Why did the bow ramp get stuck?", "a split hydraulic hose", [ramp.0, ramp.1]]
- ["what's the shift pattern on the ships", "two weeks on and two weeks off", [crew.0]]
- ["Who do I ask for new work clothes?", "the chief steward", [crew.4]]
- ["When do the ships go card-only?", "1 January", [board.2]]
- ["What is delaying the Inchmarra waiting room?", "nesting terns", [board.3]]
- ["Does the firm pay for my seafarer's medical?", "yes", [crew.2]]
- ["Can I fetch something from my car mid-crossing?", "no", [pets.2]]
- ["How many cars fit on the ship that goes to Inchmarra?", "85", [routes.2, shearwater.0]]
- ["Which street do I go to for a coat I forgot on the ferry?", "Quay Street", [pets.5, offices.0]]
- ["Where do I meet the people who help passengers with limited mobility?", "at the blue canopy", [checkin.4, offices.2]]
- ["What time does the office that takes dangerous goods declarations open?", "05:00", [cargo.0, offices.1]]
- ["Which ship is older, the Fulmar or the Shearwater?", "Shearwater", [fulmar.0, shearwater.0]]
- ["How much is a day cabin?", null, []]
- ["What is the Shearwater's service speed?", null, []]
- ["What is the adult fare to Inchmarra?", null, []]
- ["Which shipyard built the Fulmar?", null, []]
- ["Who audits the company's accounts?", null, []]
- ["Where can I get a fishing permit?", null, []]
