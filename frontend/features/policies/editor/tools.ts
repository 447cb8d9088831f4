import type { ChainedCommands, Editor } from '@tiptap/core';
import {
  Bold,
  Heading1,
  Heading2,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Redo2,
  Table,
  Undo2,
} from 'lucide-react';
import { type LineStyle, lineStyleOf, toggleLineStyle } from './line-style';

export interface Tool {
  label: string;
  /** A tool without an icon shows its label. */
  icon?: LucideIcon;
  isPressed?: boolean;
  isDisabled?: boolean;
  run: () => unknown;
}

export function textTools(editor: Editor, onLink: () => void): Tool[] {
  const chain = (): ChainedCommands => editor.chain().focus();
  const isInTable = editor.isActive('table');
  const line = (label: string, icon: LucideIcon, style: LineStyle): Tool => ({
    label,
    icon,
    isPressed: lineStyleOf(editor) === style,
    isDisabled: isInTable,
    run: () => toggleLineStyle(editor, style) && chain().run(),
  });
  const mark = (label: string, icon: LucideIcon, name: string): Tool => ({
    label,
    icon,
    isPressed: editor.isActive(name),
    run: () => chain().toggleMark(name).run(),
  });
  // After the selection, so that a new table replaces no text.
  const addTable = (): boolean =>
    chain().setTextSelection(editor.state.selection.$to.end()).insertTable({ cols: 2, withHeaderRow: false }).run();
  return [
    line('Heading', Heading1, 'heading'),
    line('Subheading', Heading2, 'subheading'),
    mark('Bold', Bold, 'bold'),
    mark('Italic', Italic, 'italic'),
    line('Bulleted list', List, 'bulletList'),
    line('Numbered list', ListOrdered, 'orderedList'),
    { label: 'Link', icon: Link, run: onLink },
    { label: 'Add a table', icon: Table, isDisabled: isInTable, run: addTable },
    { label: 'Undo', icon: Undo2, isDisabled: !editor.can().undo(), run: () => chain().undo().run() },
    { label: 'Redo', icon: Redo2, isDisabled: !editor.can().redo(), run: () => chain().redo().run() },
  ];
}

export function tableTools(editor: Editor): Tool[] {
  const chain = (): ChainedCommands => editor.chain().focus();
  return [
    { label: 'Add row', run: () => chain().addRowAfter().run() },
    { label: 'Add column', run: () => chain().addColumnAfter().run() },
    { label: 'Remove row', run: () => chain().deleteRow().run() },
    { label: 'Remove column', run: () => chain().deleteColumn().run() },
    { label: 'Remove table', run: () => chain().deleteTable().run() },
  ];
}
