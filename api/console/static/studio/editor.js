// A text editor for YAML, Gherkin and Markdown. Its library is loaded when it is first needed.

import { h } from "../dom.js";

/** Gives an element with `text()`, `showLine(number)` and `mark(findings)`. */
export async function editor(path, text, { readonly = false } = {}) {
  const cm = await import("../vendor/codemirror.js");
  const languages = {
    yaml: cm.yaml,
    yml: cm.yaml,
    feature: () => cm.StreamLanguage.define(cm.gherkin),
    md: () => cm.EditorView.lineWrapping,
  };
  // Inside a shadow root the library adopts its styles, which the page's content security policy allows.
  const element = h("div.editor");
  const root = element.attachShadow({ mode: "open" });
  const view = new cm.EditorView({
    doc: text,
    root,
    parent: root,
    extensions: [
      cm.basicSetup,
      cm.lintGutter(),
      languages[path.split(".").at(-1).toLowerCase()]?.() ?? [],
      cm.EditorState.readOnly.of(readonly),
      cm.EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" }),
      cm.EditorView.theme({ "&": { height: "100%" }, ".cm-gutters": { color: "#52606d" } }),
    ],
  });
  const lineAt = (number) => view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));
  element.text = () => view.state.doc.toString();
  element.showLine = (number) => {
    const { from, to } = lineAt(number);
    const effects = cm.EditorView.scrollIntoView(from, { y: "center" });
    view.dispatch({ selection: { anchor: from, head: number > 1 ? to : from }, effects });
    view.focus();
  };
  element.mark = (findings) => {
    const marks = findings.map(({ line, severity, message }) => {
      const { from, to } = lineAt(line);
      return { from, to, severity, message };
    });
    view.dispatch(cm.setDiagnostics(view.state, marks));
  };
  return element;
}
