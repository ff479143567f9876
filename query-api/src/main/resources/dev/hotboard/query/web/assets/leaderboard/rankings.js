import { get } from "../page/api.js";

const BUILT_IN = new Map([
  ["daily", { title: "Daily", heading: "Hot today", past: "Hot that day", about: "Written on the day, ranked by the day’s points." }],
  ["active", { title: "Active", heading: "Busy today", past: "Busy that day", about: "Any article, ranked by the day’s points." }],
  ["weekly", { title: "Weekly", heading: "Best of the week", past: "Best of that week", about: "Any article, ranked by its points from Monday to Sunday." }],
  ["trending", { title: "Trending", heading: "Trending now", about: "Any article, ranked by points that fade with age." }],
]);
const WEIGHTED = /^(\d+) \* likes \+ (\d+) \* comments \+ (\d+) \* views$/;

export const PARTS = [["likes", "like"], ["comments", "comment"], ["views", "view"]];

/** The site's date, and its rankings by name. One has `weights` if it is a sum of the three parts, and `period` if it is dated. */
export async function getRankings() {
  const { rankings, today, periods } = await get("/api/rankings");
  const describe = (ranking) => {
    const [, likes, comments, views] = WEIGHTED.exec(ranking.score)?.map(Number) ?? [];
    const weights = likes === undefined ? null : { likes, comments, views };
    const words = (weights && BUILT_IN.get(ranking.name)) || { heading: ranking.title, about: "" };
    return [ranking.name, { ...ranking, ...words, weights, period: periods[ranking.name] }];
  };
  return { today, rankings: new Map(rankings.map(describe)) };
}
