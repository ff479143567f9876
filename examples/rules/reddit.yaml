# Reddit's sort tabs, from the formulas in its archived source (r2/lib/db/_sorts.pyx). Up-votes are likes.
signals:
  likes: {perUser: 1}
  downvotes: {perUser: 1}
rankings:
  # Ten times the votes are worth 12.5 hours of youth. Reddit rounds the score to 7 places; this does not.
  hot:
    title: Hot
    score: sign(likes - downvotes) * log10(max(abs(likes - downvotes), 1)) + (created - 1134028003) / 45000
    size: 1000
  # Articles without more up-votes than down-votes are left out, where Reddit lists them last.
  top-week: {title: Top of the week, score: likes - downvotes, articles: P7D, size: 1000}
  top: {title: Top of all time, score: likes - downvotes, size: 1000}
  # An article with votes on one side only is left out, where Reddit gives it 0.
  controversial:
    title: Controversial
    score: pow(likes + downvotes, min(likes, downvotes) / max(likes, downvotes))
    above: 1
    size: 1000
