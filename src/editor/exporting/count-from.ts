import * as vscode from 'vscode';
import type { CountFrom } from '../../api/exporting/trace';

export function configuredCountFrom(): CountFrom {
  return vscode.workspace.getConfiguration('floodthaw').get('exportCountsFrom') === 0 ? 0 : 1;
}
