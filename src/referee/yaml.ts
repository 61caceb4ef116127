import { Composer, type CST, type Document, type ErrorCode, Lexer, Parser } from "yaml";

const DEEPEST_YAML = 40;

export interface YamlFault {
  code: ErrorCode | "TOO_DEEP";
  message: string;
  offset: number;
}

type Where = number | readonly number[] | { offset: number };

/** Every document of a text. Left to itself, the library would recurse without limit and go on after a fault. */
export function readYaml(text: string, complain: (fault: YamlFault) => never): Document.Parsed[] {
  // The library's own check for repeated keys is quadratic.
  const composer = new Composer({ uniqueKeys: false, merge: true, logLevel: "silent" });
  let first: YamlFault | undefined;
  const onError = (where: Where, code: ErrorCode, message: string, warning = false): void => {
    if (warning) return;
    const offset = typeof where === "number" ? where : "offset" in where ? where.offset : (where[0] ?? 0);
    // The library catches what is thrown here, and reports that as a fault too.
    first ??= { code, message, offset };
    complain(first);
  };
  Object.assign(composer, { onError });
  return [...composer.compose(tokensOf(text, complain))];
}

function* tokensOf(text: string, complain: (fault: YamlFault) => never): Generator<CST.Token> {
  const parser = new Parser();
  const sound = (token: CST.Token): CST.Token => {
    if (token.type !== "error") return token;
    const message = token.source ? `${token.message}: ${JSON.stringify(token.source.slice(0, 20))}` : token.message;
    return complain({ code: "UNEXPECTED_TOKEN", message, offset: token.offset });
  };
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) yield sound(token);
    // The stack also holds the document, and the value being read.
    if (parser.stack.length > DEEPEST_YAML + 2) {
      complain({
        code: "TOO_DEEP",
        message: `Lists and keys nest over ${DEEPEST_YAML} deep.`,
        offset: parser.offset - 1,
      });
    }
  }
  for (const token of parser.end()) yield sound(token);
}
