# Lemmy's "Hot", from its SQL function hot_rank. Lemmy stores the rank and recomputes it now and then; here the age is
# that at the last whole minute. Lemmy gives articles of over a week a rank of 0, and here they are left out.
signals:
  likes: {perUser: 1}
  downvotes: {perUser: 1}
rankings:
  hot:
    title: Hot
    score: log10(max(2, likes - downvotes + 2)) / pow(age + 2, 1.8)
    articles: P7D
    size: 500
