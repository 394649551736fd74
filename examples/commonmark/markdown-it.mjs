import MarkdownIt from 'markdown-it';

export default (text) => new MarkdownIt('commonmark').render(text);
