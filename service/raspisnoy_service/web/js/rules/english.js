export default {
  title: "The rules",
  opening: [
    "Each round you look at your cards and promise a number of tricks. Keep the promise exactly and you score well; take more and you get crumbs; take fewer and you pay. Despite its Russian name, the game is no relation of poker.",
    "Written rules are silent on some points, and those are what players quarrel over. Where we had to decide, you will see this mark ◆.",
  ],
  sections: [
    [
      "The cards",
      "Three to six people play with 36 cards, from the six up to the ace. The seven of spades serves as the joker and belongs to no suit, so it counts as neither a spade nor a trump.",
      { cards: ["6H", "7H", "8H", "9H", "TH", "JH", "QH", "KH", "AH", "JK"] },
      "Lots choose the first dealer. After each round the deal passes to the left.",
    ],
    [
      "The rounds",
      "The game opens with one card each, and hands grow by a card a round until the deck allows no more. Everybody deals that full hand once, and then hands shrink back to one card.",
      "Four special kinds of round close the game. Everybody deals each kind once, with the full hand ◆.",
      {
        head: ["Round", "What is special"],
        rows: [
          ["No trump", "You bid as usual, but no suit is trumps."],
          ["Blind", "You bid before the deal. There is a trump ◆, and you know it when you bid ◆."],
          ["Misère", "No bids, and each trick loses points. There is a trump ◆."],
          ["Golden", "No bids, and each trick gains points. There is a trump ◆."],
        ],
      },
      {
        head: ["Players", "Full hand", "Rounds in all"],
        rows: [["3", "12", "37"], ["4", "9", "36"], ["5", "7", "37"], ["6", "6", "40"]],
      },
      "The top card of what remains after the deal is turned up, and its suit is trumps. If nothing will remain, a random card is shown first and goes back into the deck. A turned-up joker means a round without trumps.",
    ],
    [
      "Bidding",
      "Starting on the dealer’s left, each player names a number of tricks, once. To name none is to pass.",
      "The dealer speaks last and must not bring the bids to exactly the number of cards in a hand, so somebody is bound to miss. Blind and one-card rounds are no exception ◆.",
      "After two passes running you have to bid. Misère and golden rounds leave that count as it was ◆.",
      "With one card and nothing but passes before, these two rules can leave the dealer no bid at all. The dealer then passes ◆, and that pass counts like any other.",
    ],
    [
      "Tricks",
      "The player on the dealer’s left leads first, with any card; after that, whoever took the last trick.",
      "Follow suit if you can. If you cannot, play a trump of your choice, and only if you have none, whatever you like. You are never obliged to play higher. The trick goes to the best trump in it or, failing that, the best card of the suit led.",
    ],
    [
      "The joker",
      "You may play the joker on any turn, and need not until it is your only card. You call it high or low, and the call lasts for that trick. On somebody else’s lead, high takes the trick and low gives it up.",
      "When you lead the joker, you also name a suit.",
      {
        head: ["Call", "The others play", "The trick goes to"],
        rows: [
          ["High, in trumps", "Their best trump, or anything if they have none.", "The joker."],
          ["High, in another suit", "Their best card of the suit; failing that, any trump ◆; failing that, anything.", "The joker, even against a trump ◆."],
          ["Low", "Just as on a lead of that suit ◆.", "The best trump, or the best of the suit, or the joker if neither appears ◆."],
        ],
      },
    ],
    [
      "The score",
      {
        head: ["You", "Score", "Example"],
        rows: [
          ["Make your bid", "10 a trick", "3 of 3 bid: 30"],
          ["Pass and take nothing", "5", ""],
          ["Take too many", "1 a trick", "4 on a bid of 1: 4"],
          ["Take too few", "−10 for each one short", "1 on a bid of 4: −30"],
          ["Bid every trick and succeed", "20 a trick", "All 4: 80"],
          ["Bid every trick and fail", "−20 for each one short", "2 of all 4: −40"],
        ],
      },
      "With one card in hand, a bid of one is an ordinary bid.",
      "No-trump and blind rounds count one and a half times ◆, and half points stand. A misère trick costs 15, and a misère without a trick earns a flat 50 ◆. A golden trick earns 15, and none earns nothing ◆.",
      "The largest total wins, and players level at the top win together ◆.",
      "If a point has a price, each loser pays the winner for the points between them, to the nearest hundredth. Joint winners divide the sum ◆. The service does the arithmetic and never touches money.",
    ],
    ["House rules", "Whoever sets up a table can change any of these. They then hold for the whole game."],
  ],
};
