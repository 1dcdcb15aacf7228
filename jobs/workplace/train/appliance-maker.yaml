passages:
  install:
    title: "Rinsa W8 washing machine manual"
    sentences:
    - "Remove the four transit bolts before first use, or the machine will shake violently."
    - "Keep them in case you move house."
    - "Leave a gap of 25 mm on each side."
    - "Level the cabinet by turning the front feet."
    - "The appliance weighs 71 kg and must be lifted by two people."
    - "Never connect it through an extension lead."
  codes:
    title: "Rinsa W8 washing machine manual"
    sentences:
    - "E10 means that no water is coming in; check the tap."
    - "E21 appears when the drum cannot empty."
    - "In that case clean the pump filter, which is behind the flap at the bottom right."
    - "The door stays locked for two minutes after a cycle ends."
    - "To stop children changing the settings, hold Spin and Delay together."
    - "If E55 shows, unplug the machine and contact Field Service."
  dishwasher:
    title: "Product sheet: Glint D14"
    sentences:
    - "The Glint D14 dishwasher takes 14 place settings and retails at £479."
    - "At 42 decibels it suits open-plan kitchens."
    - "The Eco programme uses 9.5 litres of water, while Express finishes in 35 minutes."
    - "Available in white or graphite."
    - "It is assembled at our Harlby plant."
  fridge:
    title: "Product sheet: Borea F300"
    sentences:
    - "The Borea F300 fridge-freezer offers 310 litres of space for £629."
    - "It never needs defrosting."
    - "Should the power fail, frozen food stays safe for 16 hours."
    - "The doors can be rehung to open from either side."
    - "After delivery, let it stand for four hours before switching on so that the compressor oil can settle."
    - "Odours are absorbed by a PureLeaf cartridge."
  spares:
    title: "Spares and accessories"
    sentences:
    - "PureLeaf cartridges cost £12 and should be changed every six months."
    - "A dishwasher cutlery basket is £17."
    - "We stock parts for ten years after a model is discontinued."
    - "Orders above £40 ship free."
    - "Quote the serial number, printed on a sticker inside the door frame, so that we send the right version."
  warranty:
    title: "Guarantee terms"
    sentences:
    - "Parts and labour are covered for two years from purchase."
    - "Cover is extended to five years if the product is registered within 60 days."
    - "Damage caused by limescale is excluded."
    - "Use in a commercial setting voids the guarantee."
    - "It passes to any subsequent owner who holds the original receipt."
    - "Rejected claims may be appealed to the Resolutions team."
  service:
    title: "After-sales: Who does what"
    sentences:
    - "Field Service makes home visits from Monday to Saturday."
    - "Outside the guarantee there is a call-out fee of £85."
    - "The engineer will ring when half an hour away."
    - "The Resolutions team gives its decision within 15 working days."
    - "Our delivery crews will take away your old appliance for £20, provided that it is disconnected."
  recall:
    title: "Safety notice: Piper K2 kettle"
    sentences:
    - "We are recalling Piper K2 kettles because the handle can come off during pouring."
    - "Only batches 2231 to 2248 are affected."
    - "Eleven minor scalds have been reported."
    - "Stop using the kettle and hand it in at the shop where you bought it."
    - "You will receive a full refund and a £15 voucher."
  plants:
    title: "Our sites"
    sentences:
    - "The Harlby plant employs 640 people across three shifts."
    - "Refrigeration is built at Eastwold, which also houses the central warehouse."
    - "The Endurance Lab, in Building 6 at Eastwold, runs products nonstop to simulate twelve years of use."
    - "Head office and the design studio are in Sheffield."
  line:
    title: "Assembly line rules"
    sentences:
    - "Anyone who spots a defect may halt the line by pulling the yellow cord."
    - "It may be restarted only by the cell leader."
    - "Cut-resistant gloves are compulsory when handling sheet steel."
    - "Operators change stations every 90 minutes to limit repetitive strain."
    - "Torque drivers are calibrated each Monday."
    - "Failed units go in the red cage."
  quality:
    title: "Quality meeting, 17 March"
    sentences:
    - "Returns of the W8 rose to 2.3% last quarter."
    - "The leading cause is a torn door seal."
    - "Purchasing has found a tougher rubber, which adds 38p per unit."
    - "Samples of the new seal go to the Endurance Lab next week."
    - "Launch of the heat-pump dryer slips to November, pending certification."
  app:
    title: "HomeHub app 3.1"
    sentences:
    - "You can now schedule a wash for the hours when electricity is cheapest."
    - "Up to six household members may share one appliance."
    - "Pairing works on 2.4 GHz networks only."
    - "We fixed a bug that sent the end-of-cycle alert twice."
    - "Polish has been added as a language."
questions:
- ["How heavy is the washer?", "71 kg", [install.4]]
- ["How much clearance does the W8 need?", "25 mm on each side", [install.2]]
- ["Which error code means it won't drain?", "E21", [codes.1]]
- ["how do i turn on the child lock", "hold Spin and Delay together", [codes.4]]
- ["Where is the pump filter?", "behind the flap at the bottom right", [codes.2]]
- ["How loud is the dishwasher?", "42 decibels", [dishwasher.0, dishwasher.1]]
- ["What colours does the Glint come in?", "white or graphite", [dishwasher.0, dishwasher.3]]
- ["There's a storm on and the whole street has lost electricity just after I did a big shop, so how long will the things in my freezer last?", "16 hours", [fridge.2]]
- ["Why can't I plug my new fridge in straight away?", "so that the compressor oil can settle", [fridge.4]]
- ["Where do I find the serial number?", "inside the door frame", [spares.4]]
- ["How soon must I sign up to get the longer warranty?", "within 60 days", [warranty.1]]
- ["what do you charge to remove my previous machine", "£20", [service.4]]
- ["What's wrong with the Piper K2?", "the handle can come off during pouring", [recall.0]]
- ["How many people have been hurt by the kettles?", "Eleven", [recall.2]]
- ["Who can get production moving again after a stop?", "the cell leader", [line.0, line.1]]
- ["Why do we rotate jobs during a shift?", "to limit repetitive strain", [line.3]]
- ["What's the main reason people send the W8 back?", "a torn door seal", [quality.0, quality.1]]
- ["When does the new dryer go on sale?", "November", [quality.4]]
- ["Which language was added to the app?", "Polish", [app.4]]
- ["Can the Borea's hinges be swapped to the other side?", "yes", [fridge.3]]
- ["Am I still covered if I use the machine in my cafe?", "no", [warranty.3]]
- ["How many staff work at the factory that makes the dishwasher?", "640", [dishwasher.4, plants.0]]
- ["How often should I replace the thing that stops my fridge smelling?", "every six months", [fridge.5, spares.0]]
- ["How long will I wait for a verdict if I challenge a refused warranty claim?", "15 working days", [warranty.5, service.3]]
- ["Which building are the new seal samples going to?", "Building 6", [quality.3, plants.2]]
- ["Which costs more, the Glint D14 or the Borea F300?", "Borea F300", [dishwasher.0, fridge.0]]
- ["What is the W8's top spin speed?", null, []]
- ["What does error E33 mean?", null, []]
- ["How many kettles were sold before the recall?", null, []]
- ["Who supplies the tougher rubber?", null, []]
- ["When is the shareholders' meeting?", null, []]
- ["How do I apply for a summer internship?", null, []]
