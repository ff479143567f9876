openapi: 3.1.0
info:
  title: Hotboard
  version: "1"
  description: >-
    A message board whose popular-article lists are live and exact. Bodies are JSON in UTF-8, ids are strings, and times
    are ISO 8601 in UTC. Lengths count Unicode code points. Later releases may add fields to any answer.
  license: {name: Apache-2.0, identifier: Apache-2.0}
paths:
  /api/rankings:
    get:
      tags: [Rankings]
      operationId: getRankings
      summary: The rankings of the served rules
      security: [{}, {read: []}]
      responses:
        "200":
          description: The built-in ones come first.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Rankings"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/rankings/{ranking}:
    get:
      tags: [Rankings]
      operationId: getRanking
      summary: A list
      description: >-
        Give at most one of `boardId`, `board`, `tag` and `writerId`, and one of `page` and `cursor`. A cursor walks the
        order that its first page saw for at least 10 minutes; send it with that page's filters.
      security: [{}, {read: []}]
      parameters:
        - $ref: "#/components/parameters/ranking"
        - $ref: "#/components/parameters/date"
        - $ref: "#/components/parameters/board"
        - $ref: "#/components/parameters/boards"
        - $ref: "#/components/parameters/notBoards"
        - $ref: "#/components/parameters/tag"
        - $ref: "#/components/parameters/writerId"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of the list, which may be empty. It has an ETag, which under a half-life also changes each minute.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Ranking"}}
        "304":
          description: The list still has the ETag given in If-None-Match.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "410":
          description: The cursor has expired.
          content:
            application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/rankings/{ranking}/stream:
    get:
      tags: [Rankings]
      operationId: streamRanking
      summary: A list, live
      security: [{}, {read: []}]
      parameters:
        - $ref: "#/components/parameters/ranking"
        - $ref: "#/components/parameters/date"
        - $ref: "#/components/parameters/board"
        - $ref: "#/components/parameters/boards"
        - $ref: "#/components/parameters/notBoards"
        - $ref: "#/components/parameters/tag"
        - $ref: "#/components/parameters/writerId"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/page"
        - name: heartbeat
          in: query
          description: With true, an event named `heartbeat` comes every 10 seconds while the server can read the list.
          schema: {type: boolean}
      responses:
        "200":
          description: >-
            Server-sent events named `ranking`, each holding a Ranking, at once and on every change. The stream ends if
            new rules have no such list.
          content:
            text/event-stream: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/rankings/{ranking}/feed.atom:
    get:
      tags: [Rankings]
      operationId: getRankingFeed
      summary: A list as Atom
      security: [{}, {read: []}]
      parameters:
        - $ref: "#/components/parameters/ranking"
        - $ref: "#/components/parameters/date"
        - $ref: "#/components/parameters/board"
        - $ref: "#/components/parameters/boards"
        - $ref: "#/components/parameters/notBoards"
        - $ref: "#/components/parameters/tag"
        - $ref: "#/components/parameters/writerId"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/page"
      responses:
        "200":
          description: The feed.
          content:
            application/atom+xml: {schema: {type: string}}
        "304":
          description: The feed still has the ETag given in If-None-Match.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/hot-articles/date/{date}:
    get:
      tags: [Rankings]
      operationId: getHotArticles
      summary: The site's daily list as a bare array
      security: [{}, {read: []}]
      parameters:
        - $ref: "#/components/parameters/compactDate"
      responses:
        "200":
          description: The entries.
          content:
            application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Entry"}}}
        "304":
          description: The list still has the ETag given in If-None-Match.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/{id}/score:
    get:
      tags: [Rankings]
      operationId: getScore
      summary: Why an article has its score
      description: >-
        An article that is hidden or on an unranked board is a 404 without the admin token, unless Hotboard's own board
        shows it.
      security: [{}, {read: []}, {admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - {name: date, in: query, description: Today if left out. Undated rankings stay as of now., schema: {type: string, format: date}}
      responses:
        "200":
          description: Its counts, points and places.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Score"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/events:
    post:
      tags: [Rankings]
      operationId: postEvents
      summary: Send events from your own board
      description: >-
        Up to 10,000 events and 10 MB. If one is bad, none is taken and `errors` names the lines. Sending a batch
        again is harmless.
      security: [{ingest: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/Event"}}
            example:
              - {eventId: "1", type: ARTICLE_CREATED, articleId: "42", occurredAt: "2026-03-01T09:00:00Z", payload: {title: Hello, boardId: news}}
              - {eventId: "2", type: ARTICLE_LIKED, articleId: "42", occurredAt: "2026-03-01T09:30:00Z", payload: {userId: "7"}}
          application/x-ndjson:
            schema: {type: string, description: "The same events, one on each line."}
      responses:
        "202":
          description: Kafka has them all.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Accepted"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/articles/{id}/hidden:
    put:
      tags: [Rankings]
      operationId: hideArticle
      summary: Take an article out of every list
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204":
          description: Done.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Rankings]
      operationId: unhideArticle
      summary: Let an article back into the lists
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204":
          description: Done.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/rules:
    put:
      tags: [Rankings]
      operationId: applyRules
      summary: Replace the site's rules
      description: >-
        The whole rules, up to 64 KB, as YAML or JSON under any content type. The history is counted again beside the
        served lists. Sending the rules that are in force changes nothing.
      security: [{admin: []}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Rules"}}
          application/yaml: {schema: {type: string}}
      responses:
        "202":
          description: The rules are stored.
          content:
            application/json: {schema: {$ref: "#/components/schemas/RulesVersion"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Rankings]
      operationId: getRules
      summary: The site's rules, and whether their lists are served yet
      security: [{admin: []}]
      responses:
        "200":
          description: The two versions are equal once the new lists are served.
          content:
            application/json: {schema: {$ref: "#/components/schemas/RulesStatus"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/rules/check:
    post:
      tags: [Rankings]
      operationId: checkRules
      summary: Check rules without applying them
      description: A 400 names the first mistake, and gives its `line`.
      security: [{admin: []}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Rules"}}
          application/yaml: {schema: {type: string}}
      responses:
        "200":
          description: The rules are valid.
          content:
            application/json: {schema: {$ref: "#/components/schemas/CheckedRules"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "413": {$ref: "#/components/responses/TooLarge"}
  /api/admin/rules/preview:
    post:
      tags: [Rankings]
      operationId: previewRules
      summary: The list that rules would give, beside the one that the served rules give
      description: >-
        Both are counted from the kept history, and nothing changes. Repeat the same request for as long as the answer is
        a 202. An instance counts one preview at a time, and answers any other with a 429.
      security: [{admin: []}]
      parameters:
        - {name: ranking, in: query, required: true, description: One of the given rules., schema: {$ref: "#/components/schemas/RankingName"}}
        - {name: against, in: query, description: One of the served rules; by default that of the same name., schema: {$ref: "#/components/schemas/RankingName"}}
        - {name: at, in: query, description: The moment; by default now., schema: {$ref: "#/components/schemas/Time"}}
        - $ref: "#/components/parameters/board"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Rules"}}
          application/yaml: {schema: {type: string}}
      responses:
        "200":
          description: Both lists, whole.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Preview"}}
        "202":
          description: The history is being counted.
          content:
            application/json: {schema: {$ref: "#/components/schemas/PreviewProgress"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/webhooks:
    post:
      tags: [Webhooks]
      operationId: createWebhook
      summary: Have an address called when an article first enters the top of a list
      security: [{admin: []}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewWebhook"}}
      responses:
        "201":
          description: The secret is shown only here.
          content:
            application/json: {schema: {$ref: "#/components/schemas/WebhookSecret"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Webhooks]
      operationId: listWebhooks
      summary: The webhooks, oldest first, each with its last delivery
      security: [{admin: []}]
      responses:
        "200":
          description: All of them, on one page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Webhooks"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/webhooks/{id}:
    delete:
      tags: [Webhooks]
      operationId: deleteWebhook
      summary: End a webhook, and drop its waiting calls
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204": {description: It is ended.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/boards:
    get:
      tags: [Rankings]
      operationId: listBoards
      summary: The ranked boards, by id
      security: [{}, {read: []}]
      parameters:
        - {name: q, in: query, description: The start of the id., schema: {type: string}}
        - $ref: "#/components/parameters/cursor"
        - {name: size, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 100}}
      responses:
        "200":
          description: One page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Boards"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/hidden-articles:
    get:
      tags: [Moderation]
      operationId: listHiddenArticles
      summary: The hidden articles, latest first
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: One page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/HiddenArticles"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/articles/{id}:
    delete:
      tags: [Moderation]
      operationId: deleteAnyArticle
      summary: Delete any article
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204":
          description: Done, as if its writer had deleted it.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/comments/{id}:
    delete:
      tags: [Moderation]
      operationId: deleteAnyComment
      summary: Delete any comment
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204":
          description: Done, as if its writer had deleted it.
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/articles/{id}/pushers:
    get:
      tags: [Moderation]
      operationId: listPushers
      summary: The users who gave an article most
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: The largest first.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Pushes"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/users/{id}/pushes:
    get:
      tags: [Moderation]
      operationId: listPushes
      summary: The articles that a user gave most
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: The largest first.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Pushes"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/users/{id}/excluded:
    put:
      tags: [Moderation]
      operationId: excludeUser
      summary: Take a user out of every score and list
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204":
          description: Done. The lists follow.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Moderation]
      operationId: restoreUser
      summary: Take an exclusion back
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204":
          description: Done. The lists follow.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/excluded-users:
    get:
      tags: [Moderation]
      operationId: listExcludedUsers
      summary: The excluded and erased users, by id
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: One page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/ExcludedUsers"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      tags: [Moderation]
      operationId: excludeUsers
      summary: Exclude many users
      security: [{admin: []}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/UserIds"}}
      responses:
        "204":
          description: Done. The lists follow.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/users/{id}:
    delete:
      tags: [Moderation]
      operationId: eraseUser
      summary: Erase a user for good
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "202":
          description: The account is gone, and its writing follows.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/log:
    get:
      tags: [Moderation]
      operationId: getAdminLog
      summary: What admins did, latest first
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: One page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/AdminLog"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/users/me:
    delete:
      tags: [Users]
      operationId: eraseMe
      summary: Erase your account for good
      security: [{user: []}]
      responses:
        "202":
          description: The account is gone, and its writing follows.
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/users/signup:
    post:
      tags: [Users]
      operationId: signUp
      summary: Sign up
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/SignUp"}}
      responses:
        "201":
          description: A token for the new user.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Token"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "403": {$ref: "#/components/responses/Closed"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/users/login:
    post:
      tags: [Users]
      operationId: logIn
      summary: Log in
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/LogIn"}}
      responses:
        "200":
          description: A token.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Token"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/users/{id}:
    get:
      tags: [Users]
      operationId: getUser
      summary: A user
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: The user.
          content:
            application/json: {schema: {$ref: "#/components/schemas/User"}}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles:
    post:
      tags: [Articles]
      operationId: createArticle
      summary: Write or schedule an article
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/retryKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewArticle"}}
      responses:
        "201":
          description: The article.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Article"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/KeyReused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Articles]
      operationId: pageArticles
      summary: Articles by page, newest first
      parameters:
        - $ref: "#/components/parameters/board"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: One page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/ArticlePage"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/cursor:
    get:
      tags: [Articles]
      operationId: scrollArticles
      summary: Articles by cursor, newest first
      parameters:
        - $ref: "#/components/parameters/board"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: One page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/ArticleScroll"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/scheduled:
    get:
      tags: [Articles]
      operationId: scheduledArticles
      summary: Your articles that have not opened yet
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: One page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/ArticleScroll"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/{id}:
    get:
      tags: [Articles]
      operationId: getArticle
      summary: An article
      description: >-
        Until a scheduled article opens, only its writer sees it.
      security: [{}, {user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: The article.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Article"}}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      tags: [Articles]
      operationId: editArticle
      summary: Edit or reschedule your article
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/ArticleEdit"}}
      responses:
        "200":
          description: The article.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Article"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/NotYours"}
        "404": {$ref: "#/components/responses/Missing"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Articles]
      operationId: deleteArticle
      summary: Delete your article
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204":
          description: Done.
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/NotYours"}
        "404": {$ref: "#/components/responses/Missing"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/announcements:
    get:
      tags: [Articles]
      operationId: listWaitingAnnouncements
      summary: The announcements that still wait, soonest first
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: One page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/ArticleScroll"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      tags: [Articles]
      operationId: createAnnouncement
      summary: Write or schedule an announcement
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/retryKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewArticle"}}
      responses:
        "201":
          description: The announcement. Subscribers are told when it opens.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Article"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/KeyReused"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/admin/announcements/{id}:
    get:
      tags: [Articles]
      operationId: getAnnouncement
      summary: An announcement, opened or not
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: The article.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Article"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/NotYours"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      tags: [Articles]
      operationId: editAnnouncement
      summary: Edit or reschedule an announcement
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/ArticleEdit"}}
      responses:
        "200":
          description: The article.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Article"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/NotYours"}
        "404": {$ref: "#/components/responses/Missing"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Articles]
      operationId: deleteAnnouncement
      summary: Cancel or delete an announcement
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204":
          description: Done.
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/NotYours"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/comments:
    post:
      tags: [Comments]
      operationId: createComment
      summary: Comment or reply
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/retryKey"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/NewComment"}}
      responses:
        "201":
          description: The comment.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Comment"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/KeyReused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/comments/cursor:
    get:
      tags: [Comments]
      operationId: scrollComments
      summary: An article's comments, depth first
      parameters:
        - $ref: "#/components/parameters/articleId"
        - $ref: "#/components/parameters/parentId"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: One page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/CommentScroll"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/comments/{id}:
    get:
      tags: [Comments]
      operationId: getComment
      summary: A comment
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: The comment.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Comment"}}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      tags: [Comments]
      operationId: editComment
      summary: Edit your comment
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/CommentEdit"}}
      responses:
        "200":
          description: The comment.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Comment"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/NotYours"}
        "404": {$ref: "#/components/responses/Missing"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Comments]
      operationId: deleteComment
      summary: Delete your comment
      description: >-
        A comment with replies stays as a tombstone until its last reply goes.
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204":
          description: Done.
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/NotYours"}
        "404": {$ref: "#/components/responses/Missing"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/{id}/comments/count:
    get:
      tags: [Comments]
      operationId: countComments
      summary: An article's comments, without tombstones
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: The count.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Count"}}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/{id}/likes/toggle:
    post:
      tags: [Likes and views]
      operationId: toggleLike
      summary: Like, or take the like back
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: Whether you like it now.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Like"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/{id}/likes:
    put:
      tags: [Likes and views]
      operationId: like
      summary: Like; safe to retry
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: Whether you like it now.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Like"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Likes and views]
      operationId: unlike
      summary: Take the like back; safe to retry
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: Whether you like it now.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Like"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/{id}/likes/is-liked:
    get:
      tags: [Likes and views]
      operationId: isLiked
      summary: Whether you like it
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: The answer.
          content:
            application/json: {schema: {type: boolean}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/{id}/likes/count:
    get:
      tags: [Likes and views]
      operationId: countLikes
      summary: An article's likes
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: The count.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Count"}}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/{id}/views:
    post:
      tags: [Likes and views]
      operationId: view
      summary: Count a view
      description: >-
        One viewer counts once in 10 minutes, and a crawler never.
      security: [{}, {user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: The count, with this view.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Count"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/articles/{id}/views/count:
    get:
      tags: [Likes and views]
      operationId: countViews
      summary: An article's views
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: The count.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Count"}}
        "404": {$ref: "#/components/responses/Missing"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/users/me/notifications:
    get:
      tags: [Notifications]
      operationId: getSubscription
      summary: Whether your notifications are on
      security: [{user: []}]
      responses:
        "200":
          description: The answer.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Subscription"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      tags: [Notifications]
      operationId: setSubscription
      summary: Turn your notifications on or off
      security: [{user: []}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Subscription"}}
      responses:
        "204":
          description: Done.
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "408": {$ref: "#/components/responses/TooSlow"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/notifications:
    get:
      tags: [Notifications]
      operationId: scrollNotifications
      summary: Your inbox, newest first
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/size"
      responses:
        "200":
          description: One page.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Inbox"}}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/notifications/unread-count:
    get:
      tags: [Notifications]
      operationId: countUnread
      summary: How many of your notifications are unread
      security: [{user: []}]
      responses:
        "200":
          description: The number.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Count"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/notifications/read:
    put:
      tags: [Notifications]
      operationId: markAllRead
      summary: Mark all your notifications as read
      security: [{user: []}]
      responses:
        "204":
          description: Done.
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/notifications/{id}/read:
    put:
      tags: [Notifications]
      operationId: markRead
      summary: Mark one of your notifications as read
      security: [{user: []}]
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "204":
          description: Done.
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/Missing"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /health/live:
    get:
      tags: [Operations]
      operationId: isLive
      summary: Whether the process answers
      responses:
        "200":
          description: It does.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Health"}}
  /health/ready:
    get:
      tags: [Operations]
      operationId: isReady
      summary: Whether this instance can do its work
      responses:
        "200":
          description: It can.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Health"}}
        "503": {$ref: "#/components/responses/Unavailable"}
  /metrics:
    get:
      tags: [Operations]
      operationId: getMetrics
      summary: This instance's metrics
      security: [{admin: []}]
      responses:
        "200":
          description: Prometheus's text format.
          content:
            text/plain: {schema: {type: string}}
        "401": {$ref: "#/components/responses/Unauthorized"}
  /openapi.json:
    get:
      tags: [Operations]
      operationId: getOpenApi
      summary: This document
      responses:
        "200":
          description: The document.
          content:
            application/json: {schema: {type: object}}
components:
  securitySchemes:
    user: {type: http, scheme: bearer, bearerFormat: JWT, description: "HS256, with `exp`, and the user's id as `sub`."}
    ingest: {type: http, scheme: bearer, description: HOTBOARD_INGEST_TOKEN}
    read: {type: http, scheme: bearer, description: "HOTBOARD_READ_TOKEN, needed only if it is set. The admin token serves too."}
    admin: {type: http, scheme: bearer, description: HOTBOARD_ADMIN_TOKEN}
  parameters:
    id: {name: id, in: path, required: true, schema: {$ref: "#/components/schemas/Id"}}
    ranking: {name: ranking, in: path, required: true, schema: {$ref: "#/components/schemas/RankingName"}}
    compactDate: {name: date, in: path, description: As yyyyMMdd., required: true, schema: {type: string, pattern: "^[0-9]{8}$"}}
    date:
      name: date
      in: query
      description: Today if left out. Only a dated ranking takes one.
      schema: {type: string, format: date}
    board: {name: boardId, in: query, description: The whole site if left out., schema: {$ref: "#/components/schemas/Id"}}
    boards:
      name: board
      in: query
      description: The exact list of these boards together.
      schema: {type: array, maxItems: 100, items: {$ref: "#/components/schemas/Id"}}
    notBoards:
      name: notBoard
      in: query
      description: Boards to leave out of the list. Ranks close up, and no other article moves in.
      schema: {type: array, maxItems: 100, items: {$ref: "#/components/schemas/Id"}}
    tag: {name: tag, in: query, description: If the ranking is by tag., schema: {$ref: "#/components/schemas/Id"}}
    writerId: {name: writerId, in: query, description: If the ranking is by writer., schema: {$ref: "#/components/schemas/Id"}}
    limit: {name: limit, in: query, description: The top size if left out. Capped at 100 and at the ranking's size., schema: {type: integer, minimum: 1}}
    page: {name: page, in: query, schema: {type: integer, minimum: 1, default: 1}}
    size: {name: size, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
    cursor: {name: cursor, in: query, description: The previous page's `nextCursor`., schema: {type: string}}
    retryKey:
      name: Idempotency-Key
      in: header
      description: For 24 hours, your repeat under this key gets the first answer and creates nothing.
      schema: {type: string, pattern: "^[ -~]{1,255}$"}
    articleId: {name: articleId, in: query, required: true, schema: {$ref: "#/components/schemas/Id"}}
    parentId: {name: parentId, in: query, description: Only the replies under it., schema: {$ref: "#/components/schemas/Id"}}
  responses:
    BadInput:
      description: The input is wrong; `detail` names the field.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    Unauthorized:
      description: The token or the password is missing or wrong.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    NotYours:
      description: Somebody else wrote it.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    Closed:
      description: This site has closed sign-up.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    KeyReused:
      description: The Idempotency-Key was used for another request.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    Missing:
      description: There is no such thing, or it is deleted or not open yet.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    Conflict:
      description: It cannot be done in the present state.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    TooSlow:
      description: The body arrived too slowly. Nothing was changed.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    TooLarge:
      description: The body is past its limit.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    TooMany:
      description: Too many writes or failed logins.
      headers:
        Retry-After: {description: Seconds to wait., schema: {type: integer}}
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    Unavailable:
      description: A server that this needs is not answering, or the request waited too long for its turn.
      headers:
        Retry-After: {description: Seconds to wait., schema: {type: integer}}
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
  schemas:
    Id: {type: string, minLength: 1, maxLength: 64, examples: ["42"]}
    Time: {type: string, format: date-time}
    Count: {type: integer, format: int64, minimum: 0}
    RankingName: {type: string, pattern: "^[a-z][a-z0-9-]{0,31}$", examples: [daily, active, weekly, trending]}
    Parts:
      type: object
      description: The state of each part of the instance, by name.
      additionalProperties: {$ref: "#/components/schemas/Part"}
    Status: {type: string, enum: [UP, DEGRADED, STARTING, DOWN]}
    Part:
      type: object
      required: [status, detail]
      properties:
        status: {$ref: "#/components/schemas/Status"}
        detail: {type: string}
    Health:
      type: object
      required: [status]
      properties:
        status: {$ref: "#/components/schemas/Status"}
        parts: {$ref: "#/components/schemas/Parts"}
    Problem:
      type: object
      description: RFC 9457.
      required: [type, title, status, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string}
        line: {type: integer, minimum: 1, description: Where rules have their mistake.}
        errors: {type: array, items: {$ref: "#/components/schemas/LineError"}}
        parts: {$ref: "#/components/schemas/Parts"}
    LineError:
      type: object
      required: [line, detail]
      properties:
        line: {type: integer, minimum: 1}
        detail: {type: string}
    Rankings:
      type: object
      required: [rankings, today, periods]
      properties:
        rankings: {type: array, items: {$ref: "#/components/schemas/RankingRule"}}
        today: {type: string, format: date, description: In the site's zone.}
        periods:
          type: object
          description: By the name of each dated ranking.
          additionalProperties:
            type: object
            required: [unit, keptFrom]
            properties:
              unit: {enum: [day, week, month, year]}
              keptFrom: {type: string, format: date, description: The first day of the oldest period that has lists.}
    RankingRule:
      type: object
      required: [name, title, score, dated, by, size]
      properties:
        name: {$ref: "#/components/schemas/RankingName"}
        title: {type: string}
        score: {type: string, description: The formula.}
        dated: {type: boolean, description: Whether it takes a `date`.}
        by: {type: array, items: {enum: [board, tag, writer]}}
        size: {type: integer, minimum: 1, maximum: 1000, description: How deep its lists go.}
    AsOf: {type: [string, "null"], format: date-time, description: The minute that the list has reached; null if it depends on none.}
    Signals:
      type: object
      description: The count of each signal in the formula.
      additionalProperties: {type: integer, format: int64}
    Ranking:
      type: object
      required: [ranking, date, boardId, asOf, articles, nextCursor]
      properties:
        ranking: {$ref: "#/components/schemas/RankingName"}
        date: {type: [string, "null"], format: date, description: Null unless the ranking is dated.}
        boardId: {oneOf: [{$ref: "#/components/schemas/Id"}, {type: "null"}]}
        tag: {$ref: "#/components/schemas/Id"}
        writerId: {$ref: "#/components/schemas/Id"}
        asOf: {$ref: "#/components/schemas/AsOf"}
        articles: {type: array, items: {$ref: "#/components/schemas/Entry"}}
        nextCursor: {type: [string, "null"], description: Null on the last page.}
    Entry:
      type: object
      description: The counts are net counts in the ranking's window for events. A half-life does not lessen them.
      required: [rank, id, title, boardId, createdAt, score, likes, comments, views, signals]
      properties:
        rank: {type: integer, minimum: 1}
        id: {$ref: "#/components/schemas/Id"}
        title: {type: string}
        boardId: {$ref: "#/components/schemas/Id"}
        url: {type: string}
        createdAt: {$ref: "#/components/schemas/Time"}
        score: {type: number, description: An integer for a sum with whole weights and no half-life.}
        likes: {type: integer, format: int64}
        comments: {type: integer, format: int64}
        views: {type: integer, format: int64}
        signals: {$ref: "#/components/schemas/Signals"}
        writerId: {$ref: "#/components/schemas/Id"}
        tags: {type: array, items: {$ref: "#/components/schemas/Id"}}
    Score:
      type: object
      description: The `points` are the date's `counts` times the settings' `weights`, and `score` is their sum.
      required: [articleId, title, boardId, createdAt, date, counts, weights, points, score, rankings]
      properties:
        articleId: {$ref: "#/components/schemas/Id"}
        title: {type: string}
        boardId: {$ref: "#/components/schemas/Id"}
        url: {type: string}
        createdAt: {$ref: "#/components/schemas/Time"}
        date: {type: string, format: date}
        counts: {$ref: "#/components/schemas/Counts"}
        weights: {$ref: "#/components/schemas/Counts"}
        points: {$ref: "#/components/schemas/Counts"}
        score: {type: integer, format: int64}
        rankings: {$ref: "#/components/schemas/ScoreInRankings"}
    Counts:
      type: object
      required: [likes, comments, views]
      properties:
        likes: {type: integer, format: int64}
        comments: {type: integer, format: int64}
        views: {type: integer, format: int64}
    ScoreInRankings:
      type: object
      required: [daily, active, weekly, trending]
      properties:
        daily: {$ref: "#/components/schemas/ScoreInRanking"}
        active: {$ref: "#/components/schemas/ScoreInRanking"}
        weekly: {$ref: "#/components/schemas/ScoreInRanking"}
        trending: {$ref: "#/components/schemas/ScoreInRanking"}
      patternProperties:
        "^[a-z][a-z0-9-]{0,31}$": {$ref: "#/components/schemas/ScoreInRanking"}
    ScoreInRanking:
      type: object
      required: [score, counts, excluded, site, board, tags, formula, terms, signals, asOf]
      properties:
        score: {type: [number, "null"], description: Null if the formula is undefined for the article.}
        counts: {$ref: "#/components/schemas/Counts"}
        excluded:
          description: What keeps it out whatever its score.
          enum: [HIDDEN, WRITER_EXCLUDED, UNRANKED_BOARD, NOT_CREATED_TODAY, OUTSIDE_WINDOW, EXPIRED, UNDEFINED_SCORE, null]
        site: {$ref: "#/components/schemas/Standing"}
        board: {$ref: "#/components/schemas/Standing"}
        tags: {type: object, additionalProperties: {$ref: "#/components/schemas/Standing"}}
        writer: {$ref: "#/components/schemas/Standing"}
        formula: {type: string}
        terms: {type: array, items: {$ref: "#/components/schemas/Term"}}
        signals: {$ref: "#/components/schemas/Signals"}
        age: {type: number, description: In hours; only if the formula uses it.}
        created: {type: number, description: In Unix seconds; only if the formula uses it.}
        asOf: {$ref: "#/components/schemas/AsOf"}
    Term:
      type: object
      description: What the formula adds or subtracts outside any brackets. The values add up to the score.
      required: [term, value]
      properties:
        term: {type: string}
        value: {type: [number, "null"], description: Null if it is undefined.}
    Standing:
      type: object
      required: [rank, pointsToEnter]
      properties:
        rank: {type: [integer, "null"], description: Null if it is not listed.}
        pointsToEnter: {type: [integer, "null"], description: The least whole rise of its score that would list it; null if none would.}
    Rules:
      type: object
      properties:
        signals: {type: [object, "null"], description: Each signal's options by its name., additionalProperties: true}
        rankings: {type: [object, "null"], description: Each ranking's options by its name., additionalProperties: true}
        boards: {type: [object, "null"], description: A list of ids under `only` or `except`., additionalProperties: true}
    RulesVersion:
      type: object
      required: [version]
      properties:
        version: {$ref: "#/components/schemas/Count"}
    RulesStatus:
      type: object
      required: [version, servedVersion, progress, rules, text]
      properties:
        version: {$ref: "#/components/schemas/Count"}
        servedVersion: {$ref: "#/components/schemas/Count"}
        progress: {type: number, minimum: 0, maximum: 1, description: The share of the history that is counted under `version`.}
        rules: {$ref: "#/components/schemas/Rules"}
        text: {type: string, description: "The rules as they were written, with their comments."}
    CheckedRules:
      type: object
      required: [rankings]
      properties:
        rankings:
          type: array
          items:
            type: object
            required: [name, title]
            properties:
              name: {$ref: "#/components/schemas/RankingName"}
              title: {type: string}
    PreviewProgress:
      type: object
      required: [progress]
      properties:
        progress: {type: number, minimum: 0, maximum: 1}
    Preview:
      type: object
      required: [at, proposed, current]
      properties:
        at: {$ref: "#/components/schemas/Time"}
        proposed: {$ref: "#/components/schemas/PreviewedList"}
        current:
          description: Null if the served rules lack the ranking.
          oneOf: [{$ref: "#/components/schemas/PreviewedList"}, {type: "null"}]
    PreviewedList:
      type: object
      required: [ranking, date, boardId, asOf, articles]
      properties:
        ranking: {$ref: "#/components/schemas/RankingName"}
        date: {type: [string, "null"], format: date}
        boardId: {oneOf: [{$ref: "#/components/schemas/Id"}, {type: "null"}]}
        asOf: {$ref: "#/components/schemas/AsOf"}
        articles: {type: array, items: {$ref: "#/components/schemas/Entry"}}
    NewWebhook:
      type: object
      required: [url, ranking, top]
      properties:
        url: {type: string, maxLength: 2000, examples: ["https://example.com/hooks/hotboard"]}
        ranking: {$ref: "#/components/schemas/RankingName"}
        top: {type: integer, minimum: 1, description: How many places to watch; at most the ranking's size., examples: [3]}
        boardId: {$ref: "#/components/schemas/Id"}
        format: {enum: [json, slack, discord], default: json}
    WebhookSecret:
      type: object
      required: [id, secret]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        secret: {type: string, pattern: "^whsec_", description: For checking signatures as Standard Webhooks specifies.}
    Webhooks:
      type: object
      required: [items, nextCursor]
      properties:
        items: {type: array, maxItems: 100, items: {$ref: "#/components/schemas/Webhook"}}
        nextCursor: {type: "null"}
    Webhook:
      type: object
      required: [id, url, ranking, top, boardId, format, createdAt, waiting, lastDelivery, problem]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        url: {type: string}
        ranking: {$ref: "#/components/schemas/RankingName"}
        top: {type: integer, minimum: 1}
        boardId: {oneOf: [{$ref: "#/components/schemas/Id"}, {type: "null"}]}
        format: {enum: [json, slack, discord]}
        createdAt: {$ref: "#/components/schemas/Time"}
        waiting: {type: integer, minimum: 0, description: How many calls have yet to be delivered.}
        lastDelivery: {oneOf: [{$ref: "#/components/schemas/Delivery"}, {type: "null"}]}
        problem: {type: [string, "null"], description: What the served rules lack of its list; normally null.}
    Delivery:
      type: object
      required: [at, articleId, attempt, status, error]
      properties:
        at: {$ref: "#/components/schemas/Time"}
        articleId: {$ref: "#/components/schemas/Id"}
        attempt: {type: integer, minimum: 1}
        status: {type: [integer, "null"], description: The receiver's; null if it gave none.}
        error: {type: [string, "null"], description: Null if the receiver took the message.}
    Event:
      type: object
      required: [eventId, type, articleId, occurredAt]
      properties:
        eventId: {$ref: "#/components/schemas/Id"}
        type:
          type: string
          enum: [ARTICLE_CREATED, ARTICLE_UPDATED, ARTICLE_DELETED, ARTICLE_HIDDEN, ARTICLE_UNHIDDEN, ARTICLE_LIKED,
            ARTICLE_UNLIKED, COMMENT_CREATED, COMMENT_DELETED, ARTICLE_VIEWED, SIGNAL_ADDED, SIGNAL_SET, ARTICLE_SET,
            ARTICLE_UNSET]
        articleId: {$ref: "#/components/schemas/Id"}
        occurredAt: {$ref: "#/components/schemas/Time"}
        payload: {oneOf: [{$ref: "#/components/schemas/Payload"}, {type: "null"}]}
    Payload:
      type: object
      description: >-
        A creation and an edit need `title` and `boardId`, and `ARTICLE_SET` also `createdAt`. A signal event needs `signal`,
        and `SIGNAL_SET` also `key` and `count`.
      properties:
        title: {type: string, maxLength: 1000}
        boardId: {$ref: "#/components/schemas/Id"}
        writerId: {$ref: "#/components/schemas/Id"}
        url: {type: string, maxLength: 2048}
        userId: {$ref: "#/components/schemas/Id"}
        tags: {type: array, maxItems: 20, items: {$ref: "#/components/schemas/Id"}}
        signal: {type: string, pattern: "^[a-z][a-z0-9_]{0,31}$"}
        key: {$ref: "#/components/schemas/Id"}
        count:
          type: integer
          format: int64
          default: 1
          description: From 1 to 10^9 views, up to ±10^9 in `SIGNAL_ADDED`, and up to ±10^12 in `SIGNAL_SET`.
        countsAt:
          type: string
          format: date-time
          description: When a like, comment, view or signal counts, if not at `occurredAt`. A removal gives the time of what it takes back.
        createdAt:
          type: string
          format: date-time
          description: When the article of an `ARTICLE_SET` was created. Other types ignore it.
    Accepted:
      type: object
      required: [accepted]
      properties:
        accepted: {$ref: "#/components/schemas/Count"}
    SignUp:
      type: object
      required: [email, password, nickname]
      properties:
        email: {type: string, format: email, maxLength: 254}
        password: {type: string, format: password}
        nickname: {type: string, minLength: 1, maxLength: 50}
    LogIn:
      type: object
      required: [email, password]
      properties:
        email: {type: string, format: email, maxLength: 254}
        password: {type: string, format: password}
    Token:
      type: object
      required: [accessToken]
      properties:
        accessToken: {type: string}
    User:
      type: object
      required: [id, nickname]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        nickname: {type: [string, "null"], description: Null for a user of your own login.}
    NewArticle:
      type: object
      required: [title, content, boardId]
      properties:
        title: {type: string, minLength: 1, maxLength: 300}
        content: {type: string, minLength: 1, maxLength: 100000}
        boardId: {$ref: "#/components/schemas/Id"}
        openAt: {type: [string, "null"], format: date-time, description: "When it opens: with an offset, at most a year ahead."}
    ArticleEdit:
      type: object
      required: [title, content]
      properties:
        title: {type: string, minLength: 1, maxLength: 300}
        content: {type: string, minLength: 1, maxLength: 100000}
        boardId: {type: [string, "null"], description: Moves the article to this board.}
        openAt: {type: [string, "null"], format: date-time, description: "When it opens: with an offset, at most a year ahead."}
    Article:
      type: object
      description: An announcement has no writer. A scheduled article's `createdAt` is its opening time.
      required: [id, title, content, boardId, writer, createdAt, modifiedAt, likeCount, commentCount, viewCount]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        title: {type: string}
        content: {type: string}
        boardId: {$ref: "#/components/schemas/Id"}
        writer: {oneOf: [{$ref: "#/components/schemas/User"}, {type: "null"}]}
        createdAt: {$ref: "#/components/schemas/Time"}
        modifiedAt: {$ref: "#/components/schemas/Time"}
        likeCount: {$ref: "#/components/schemas/Count"}
        commentCount: {$ref: "#/components/schemas/Count"}
        viewCount: {$ref: "#/components/schemas/Count"}
    ArticlePage:
      type: object
      description: The count stops 10 pages past this one.
      required: [articles, totalCount]
      properties:
        articles: {type: array, items: {$ref: "#/components/schemas/Article"}}
        totalCount: {$ref: "#/components/schemas/Count"}
    ArticleScroll:
      type: object
      required: [articles, nextCursor]
      properties:
        articles: {type: array, items: {$ref: "#/components/schemas/Article"}}
        nextCursor: {type: [string, "null"], description: Null on the last page.}
    NewComment:
      type: object
      description: Replies go 50 deep.
      required: [articleId, content]
      properties:
        articleId: {$ref: "#/components/schemas/Id"}
        parentId: {oneOf: [{$ref: "#/components/schemas/Id"}, {type: "null"}]}
        content: {type: string, minLength: 1, maxLength: 10000}
    CommentEdit:
      type: object
      required: [content]
      properties:
        content: {type: string, minLength: 1, maxLength: 10000}
    Comment:
      type: object
      required: [id, articleId, parentId, writerId, content, path, isTombstoned, createdAt, modifiedAt]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        articleId: {$ref: "#/components/schemas/Id"}
        parentId: {oneOf: [{$ref: "#/components/schemas/Id"}, {type: "null"}]}
        writerId: {$ref: "#/components/schemas/Id"}
        content: {type: [string, "null"], description: Null in a tombstone.}
        path: {type: string, description: Sorts depth first.}
        isTombstoned: {type: boolean}
        createdAt: {$ref: "#/components/schemas/Time"}
        modifiedAt: {$ref: "#/components/schemas/Time"}
    CommentScroll:
      type: object
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Comment"}}
        nextCursor: {type: [string, "null"], description: Null on the last page.}
    Like:
      type: object
      required: [articleId, userId, isLiked]
      properties:
        articleId: {$ref: "#/components/schemas/Id"}
        userId: {$ref: "#/components/schemas/Id"}
        isLiked: {type: boolean}
    Subscription:
      type: object
      required: [enabled]
      properties:
        enabled: {type: boolean}
    Inbox:
      type: object
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Notification"}}
        nextCursor: {type: [string, "null"], description: Null on the last page.}
    Notification:
      type: object
      required: [id, type, articleId, title, createdAt, read]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        type: {type: string, enum: [ARTICLE_OPENED, BECAME_HOT, COMMENTED, REPLIED]}
        articleId: {$ref: "#/components/schemas/Id"}
        commentId: {$ref: "#/components/schemas/Id"}
        title: {type: string}
        createdAt: {$ref: "#/components/schemas/Time"}
        read: {type: boolean}
    Boards:
      type: object
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Board"}}
        nextCursor: {type: [string, "null"], description: Null on the last page.}
    Board:
      type: object
      required: [id, articleCount]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        articleCount: {type: integer}
    HiddenArticles:
      type: object
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/HiddenArticle"}}
        nextCursor: {type: [string, "null"], description: Null on the last page.}
    HiddenArticle:
      type: object
      required: [id, title, boardId, hiddenAt]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        title: {type: [string, "null"], description: Null for an id that is not known.}
        boardId: {type: [string, "null"]}
        hiddenAt: {$ref: "#/components/schemas/Time"}
    ExcludedUsers:
      type: object
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ExcludedUser"}}
        nextCursor: {type: [string, "null"], description: Null on the last page.}
    ExcludedUser:
      type: object
      required: [userId, erased]
      properties:
        userId: {$ref: "#/components/schemas/Id"}
        erased: {type: boolean}
    AdminLog:
      type: object
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AdminAction"}}
        nextCursor: {type: [string, "null"], description: Null on the last page.}
    AdminAction:
      type: object
      required: [at, action, target]
      properties:
        at: {$ref: "#/components/schemas/Time"}
        action: {type: string, description: "Today one of hide, unhide, delete-article, delete-comment, exclude, restore, erase and apply-rules."}
        target: {type: string, description: "The id of the article, comment or user, or the version of the rules."}
    UserIds:
      type: object
      required: [userIds]
      properties:
        userIds: {type: array, minItems: 1, maxItems: 10000, items: {$ref: "#/components/schemas/Id"}}
    Pushes:
      type: object
      required: [items, complete]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Push"}}
        complete: {type: boolean, description: False if the user has too many articles to look at them all.}
    Push:
      type: object
      required: [userId, articleId, title, signals, points, share, excluded]
      properties:
        userId: {$ref: "#/components/schemas/Id"}
        articleId: {$ref: "#/components/schemas/Id"}
        title: {type: [string, "null"]}
        signals: {type: object, additionalProperties: {type: integer}}
        points: {type: integer, description: "Likes, comments and views at their weights, and 1 for each of any other signal."}
        share: {type: number, description: Of all the article's points.}
        excluded: {type: boolean}
