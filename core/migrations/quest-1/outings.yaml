- id: short-cut
  title: The Short Cut
  intro: A man leaning on a gate says that there is a quicker way, and that you can't miss it.
  goals:
    - place: The Main Road | road | It is the one that you left. You can see where you left it.
      shut: The stile is for people who have earned it.
      ending: You have saved very nearly a minute. The man is leaning on this gate too.
- id: ball
  title: Can We Have Our Ball Back
  intro: It went over the hedge. Everybody saw who kicked it.
  goals:
    - place: The Ball | meadow | It lies among thirty others, some of them Victorian.
      shut: You will have to ask first. You know who.
      ending: You throw it back over. There is a pause, and a tinkle, and the sound of everybody going in for tea.
- id: constitutional
  title: A Breath of Air
  intro: You have been told that it will do you good.
  goals:
    - place: The Air | hills | Here it is. It is much like the other, but colder.
      shut: You have not been done enough good yet.
      ending: You breathe it. Well, that is that done.
- id: last-post
  title: Catching the Post
  intro: The letter has been in your pocket since you promised that you had sent it.
  goals:
    - place: The Last Collection | village | Next collection, it says, and then there is a hole where the plate was.
      shut: Something is standing between you and the Royal Mail.
      ending: It drops in. It was, you remember as it lands, addressed to you.
- id: hat
  title: After That Hat
  intro: There was a gust. It has a field's start on you, and knows the country.
  goals:
    - place: The Hat | gate | It has stopped by a gate, and is pretending to look at the view.
      shut: It rolls a little further off. It wants to see you work.
      ending: You put it on. It is not yours, but it is a better one.
- id: view
  title: The Celebrated View
  intro: On a clear day, says the guide book, one can see five counties.
  goals:
    - place: The Viewpoint | bench | There is a bench, in memory of someone who hated this spot.
      shut: The guide book says that the view must be earned.
      ending: You can see one county, and only the part that you are standing on. You buy a postcard of the others.
- id: sugar
  title: A Cup of Sugar
  intro: You are only popping next door. This is the country, so take a coat.
  goals:
    - place: Next Door | house | A curtain has been following your progress for some miles.
      shut: She does not answer to people who have not dealt with the thing in the lane.
      ending: She has run out. She was just coming over to borrow some from you.
- id: opening-time
  title: The Lunchtime Menu
  intro: They stop serving at two, and it is always ten to.
  goals:
    - place: The Hope and Disappointment | barn | A board outside says FOOD ALL DAY, and then, smaller, which day.
      shut: The landlord will serve nobody until somebody sees to that animal.
      ending: There is crisps.
- id: wish
  title: Change for the Well
  intro: You made a wish last Tuesday, with what turns out to have been your only sovereign.
  goals:
    - place: The Wishing Well | well | A notice says that wishes cannot be exchanged without a receipt.
      shut: The well is attending to another customer.
      ending: You get it back on the ninth bucket. Somewhere, a pony that was on its way to you turns round.
- id: tent
  title: It Was Next to a Tree
  intro: You pitched the tent this morning, and took careful note of a cow.
  goals:
    - place: The Tent | tent | It is lying down. It has had a long day too.
      shut: You are sure that it was past the thing with the teeth.
      ending: You crawl in, and say good evening to the people whose tent it is.
