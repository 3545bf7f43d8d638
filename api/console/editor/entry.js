/*! CodeMirror 6, by Marijn Haverbeke and others, under the MIT licence in LICENSE.txt. */

export { yaml } from "@codemirror/lang-yaml";
export { StreamLanguage } from "@codemirror/language";
export { gherkin } from "@codemirror/legacy-modes/mode/gherkin";
export { lintGutter, setDiagnostics } from "@codemirror/lint";
export { EditorState } from "@codemirror/state";
export { basicSetup, EditorView } from "codemirror";
