package dev.hotboard.app.audit;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.rules.SignalCounts;
import dev.hotboard.rules.SiteRules;

/** What the ranker knows of an article, with its counts under the served rules. */
record ServedArticle(String id, SiteRules rules, ArticleFacts facts, SignalCounts counts) {}
