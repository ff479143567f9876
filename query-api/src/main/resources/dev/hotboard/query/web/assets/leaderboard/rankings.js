export const RANKINGS = new Map([
  ["daily", { label: "Daily", title: "Hot today", past: "Hot that day", about: "Written on the day, ranked by the day’s points.", step: 1 }],
  ["active", { label: "Active", title: "Busy today", past: "Busy that day", about: "Any article, ranked by the day’s points.", step: 1 }],
  ["weekly", { label: "Weekly", title: "Best of the week", past: "Best of that week", about: "Any article, ranked by its points from Monday to Sunday.", step: 7 }],
  ["trending", { label: "Trending", title: "Trending now", about: "Any article, ranked by points that fade with age." }],
]);

export const PARTS = [["likes", "like"], ["comments", "comment"], ["views", "view"]];
