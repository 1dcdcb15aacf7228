passages:
  submissions:
    title: "Submission guidelines"
    sentences:
    - "We read unagented manuscripts during April and October only."
    - "Send the first three chapters and a one-page synopsis through our online form."
    - "If you have heard nothing after 14 weeks, please assume that we have passed."
    - "We do not consider poetry or screenplays."
    - "Crime and thrillers are directed to our Nightjar imprint, and books for children to Little Otter."
  royalties:
    title: "Author agreement: Payment"
    sentences:
    - "The advance is payable in thirds, on signature, delivery and publication."
    - "The Author shall receive 10% of the cover price on hardbacks, 7.5% on paperbacks and 25% of net receipts on electronic editions."
    - "Statements are rendered each March and September."
    - "Sums below £50 are carried forward to the next period."
    - "Queries about a statement should be addressed to Author Accounts."
  rights:
    title: "Author agreement: Rights"
    sentences:
    - "Copyright in the Work remains with the Author."
    - "Film and television rights are not granted to the Publisher."
    - "The Author shall be sent twelve complimentary copies and may purchase more at half price."
    - "Should the Work be out of print for 18 months, all rights revert on written request."
    - "The Author will be consulted on the jacket, but the final decision rests with the art director."
  style:
    title: "House style"
    sentences:
    - "Use single quotation marks for dialogue."
    - "Spell out numbers up to one hundred, except in measurements and tables."
    - "Names of ships, newspapers and paintings take italics."
    - "Avoid footnotes in trade titles, because they display badly on e-readers."
    - "Record every spelling decision on the style sheet, which travels with the book to the proofreader."
  schedule:
    title: "Production handbook"
    sentences:
    - "Allow eleven months from final manuscript to publication."
    - "Authors have 15 working days to return first proofs."
    - "Rewriting at that stage is expensive, and anything beyond 5% of the text is charged against royalties."
    - "ISBNs are allocated by the production controller."
    - "Approved print files are deposited in Quirebase, never on personal drives."
  printing:
    title: "Production handbook"
    sentences:
    - "Black-and-white books are printed domestically, and a reprint takes nine days."
    - "Illustrated titles are printed overseas and come by sea, so plan on three months."
    - "Runs of under 400 copies go to the digital press."
    - "Photographs must be supplied at 300 dpi or better."
    - "All finished stock is delivered to the Fenwick Depot."
  nightjar:
    title: "Our imprints: Nightjar"
    sentences:
    - "Nightjar was launched in 2011 and issues about 20 titles a year."
    - "Its editors work from the Glasgow office."
    - "The list's biggest success is The Salt Ledger, with 310,000 copies sold in all formats."
    - "A television adaptation of that novel is in development."
  otter:
    title: "Our imprints: Little Otter"
    sentences:
    - "Little Otter, founded in 1996, publishes picture books and early readers for ages two to eight."
    - "Texts should not exceed 700 words."
    - "Writers need not find an artist, as we pair each story with an illustrator ourselves."
    - "Schools can download activity packs for every title at no charge."
  trade:
    title: "Terms for booksellers"
    sentences:
    - "Independent shops receive a discount of 42% on all orders."
    - "Carriage is free on consignments of £120 or more."
    - "Unsold copies may be returned for credit up to 15 months after invoice, provided that they are free of stickers."
    - "Damage in transit must be reported within three days, with a photograph of the carton."
    - "Signings and festival appearances are arranged by the publicity department."
  erratum:
    title: "Ticket 7730"
    sentences:
    - "A reader reports that the soda bread recipe in The Slow Oven calls for tablespoons of salt instead of teaspoons."
    - "Confirmed on page 88."
    - "The error crept in when the typesetter worked from an outdated file."
    - "The ebook has been corrected."
    - "Remaining printed stock will get an erratum slip, at a cost of £640; pulping was ruled out."
  meeting:
    title: "Publishing meeting notes"
    sentences:
    - "The lighthouse memoir moves to 6 February to avoid the Christmas crush."
    - "First printing agreed at 4,500."
    - "German rights have gone for €14,000; no word yet from the French."
    - "Advance copies for reviewers to be mailed in November."
    - "Any offer above £25,000 now needs the managing director's approval."
    - "Freelance copy-editing rate rises to £31 an hour."
  contacts:
    title: ""
    sentences:
    - "A few practical notes for new colleagues."
    - "Author Accounts answers the phone on Tuesdays and Thursdays only."
    - "Access to Quirebase is granted by the digital operations team."
    - "The Fenwick Depot accepts deliveries until 15:00, and drivers must book a slot."
    - "Help yourself to anything on the shelves by the kitchen, but leave the file copies in the boardroom alone."
questions:
- ["When can I send in my novel without an agent?", "April and October", [submissions.0]]
- ["I sent you my book a while ago and keep refreshing my inbox, so how long should I wait before taking it as a no?", "14 weeks", [submissions.2]]
- ["what's my cut on ebooks", "25% of net receipts", [royalties.1]]
- ["How is the advance paid?", "in thirds", [royalties.0]]
- ["How many free books do I get?", "twelve", [rights.2]]
- ["Who has the last word on my cover?", "the art director", [rights.4]]
- ["How should speech be punctuated?", "single quotation marks", [style.0]]
- ["Why should we avoid footnotes?", "they display badly on e-readers", [style.3]]
- ["How long do I get to check the typeset pages?", "15 working days", [schedule.1]]
- ["Who allocates ISBNs?", "the production controller", [schedule.3]]
- ["what resolution do images need to be", "300 dpi or better", [printing.3]]
- ["Which Nightjar book has sold best?", "The Salt Ledger", [nightjar.0, nightjar.2]]
- ["What's the maximum length for a picture book story?", "700 words", [otter.0, otter.1]]
- ["How much must my shop order to avoid shipping costs?", "£120", [trade.1]]
- ["Who do I contact to get a writer to visit our store?", "the publicity department", [trade.4]]
- ["Why was the soda bread recipe wrong?", "the typesetter worked from an outdated file", [erratum.0, erratum.2]]
- ["When does the lighthouse memoir come out?", "6 February", [meeting.0]]
- ["What do we pay outside copy-editors?", "£31 an hour", [meeting.5]]
- ["Where do short print runs get done?", "the digital press", [printing.2]]
- ["Would you look at my collection of poems?", "no", [submissions.3]]
- ["Do I still own the copyright after signing?", "yes", [rights.0]]
- ["Where are the editors of the imprint that handles thrillers based?", "Glasgow", [submissions.4, nightjar.1]]
- ["Which days can I ring someone about my royalty statement?", "Tuesdays and Thursdays", [royalties.4, contacts.1]]
- ["Who can let me into the system that holds approved print files?", "the digital operations team", [schedule.4, contacts.2]]
- ["How late can a lorry arrive at the place where finished stock goes?", "15:00", [printing.4, contacts.3]]
- ["Which imprint is older, Nightjar or Little Otter?", "Little Otter", [nightjar.0, otter.0]]
- ["What discount do supermarket chains get?", null, []]
- ["How many titles does Little Otter publish each year?", null, []]
- ["Who translated the lighthouse memoir into German?", null, []]
- ["What is the hourly rate for freelance indexers?", null, []]
- ["How much parental leave do employees get?", null, []]
- ["Where can visitors park?", null, []]
