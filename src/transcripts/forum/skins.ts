/** Where a board keeps the parts of a post, as CSS selectors. In a list, the first that finds something wins. */
export interface Skin {
  board: string;
  post: string;
  body: string;
  author: readonly string[];
  date: readonly string[];
  edit?: string;
  quote?: string;
  skip?: string;
  /** Players write their own HTML here, and indent or style their words with the tags that quotes use. */
  ownMarkup?: boolean;
  /** The board prints a post's dice outside its body. */
  diceOutside?: boolean;
  /** A post's `id` ends with its number in the thread. */
  numberInId?: boolean;
  /** The page does not say when a post was edited. */
  hidesEdits?: boolean;
}

/** What is a quote on every board. Some dice plugins borrow the quote's box, and say so in its class. */
export const QUOTES = "blockquote:not([class*=dice]), div.quote, .quotebox, .bbCodeQuote";
/** What is nobody's prose on any board. */
export const FURNITURE = ".signature, .sig, button, [hidden]";

/** A page is read with the first skin whose posts and bodies it has. */
export const SKINS: readonly Skin[] = [
  {
    board: "MyBB",
    post: "div.post, table[id^=post_], article.post",
    body: ".post_body",
    author: [".author_information .largetext", ".post_author .largetext", ".post_author a[href*=profile]"],
    date: [".post_date"],
    edit: ".post_edit, [id^=edited_by_]",
    quote: ".mycode_quote",
    ownMarkup: true,
    skip: ".post_meta, .post_controls, .codeblock > .title",
  },
  {
    board: "XenForo",
    post: "article.message--post, li.message[data-author]",
    body: ".message-body .bbWrapper, .bbWrapper, .messageText",
    author: ["[data-author]", ".message-name", ".username"],
    date: [".message-attribution time", "time", ".DateTime"],
    edit: ".message-lastEdit, .editDate",
    skip: ".message-signature, .message-userExtras, .bbCodeBlock-expandLink, .bbCodeBlock--code .bbCodeBlock-title",
  },
  {
    board: "SMF",
    post: ".post_wrapper, #forumposts .windowbg, #forumposts .windowbg2",
    body: ".post .inner",
    author: [".poster h4 a[href*=profile]", ".poster h4"],
    date: [".keyinfo .smalltext", ".postinfo .smalltext", ".keyinfo"],
    edit: ".modified",
    skip: ".quoteheader, .topslice_quote, .codeheader",
  },
  {
    board: "PunBB",
    post: "div.post, div.blockpost",
    body: ".entry-content, .postmsg",
    author: [".post-byline a", ".post-byline strong", ".postleft dt"],
    date: [".post-link", "h2 a"],
    edit: ".lastedit, .postedit",
    skip: ".sig-content, .postsignature",
  },
  {
    board: "phpBB",
    post: "div.post",
    body: ".postbody div.content",
    author: ["p.author strong", "p.author [class^=username]", ".postprofile [class^=username]"],
    date: ["time[datetime]", "p.author"],
    edit: "div.notice",
    skip: ".codebox > p, .attachbox",
  },
  {
    board: "Jcink",
    post: ".post-normal",
    body: ".postcolor",
    author: [".normalname", ".unreg"],
    date: [".postdetails"],
    edit: "span.edit",
    quote: "#QUOTE-WRAP, .QUOTE-WRAP",
    ownMarkup: true,
  },
  {
    board: "ProBoards",
    post: "tr.post",
    body: "div.message",
    author: [".mini-profile a.user-link", "a.user-link", ".user-guest"],
    date: ["abbr[data-timestamp]", ".date"],
    edit: ".edited_by",
    quote: "div.quote",
    ownMarkup: true,
    skip: ".likes",
  },
  {
    // The page as its script draws it, or as it is sent for printing and for browsers without scripts.
    board: "Discourse",
    post: "article[data-post-id], .crawler-post",
    body: ".cooked, .crawler-post > .post",
    author: [".names .username", ".names", ".creator [itemprop=name]", ".creator"],
    date: [".post-date [data-time]", "time[datetime]"],
    quote: "aside.quote",
    skip: "aside.onebox, .lightbox .meta, .post-menu-area, .topic-map, .embedded-posts",
    numberInId: true,
    hidesEdits: true,
  },
  {
    board: "Gaia Online",
    post: "#post_container .post",
    body: ".post-bubble",
    author: [".user_name"],
    date: [".post-meta"],
    skip: ".post-signature",
    diceOutside: true,
  },
];
