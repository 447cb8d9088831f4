import type { SharedFeature } from '../site/feature';

export const incidents = {
  pages: {
    '/report-concern': {
      title: 'Report a Concern',
      permission: 'incidents.report',
      menu: { order: 636, hiddenFrom: 'incidents.read' },
    },
    '/corrective-actions': { title: 'Corrective Actions', permission: 'corrections.do', params: '/:incidentId?' },
    '/incidents': {
      title: 'Incidents',
      permission: 'incidents.read',
      params: '/:id?',
      menu: { order: 635, hiddenFrom: 'dashboard.read' },
    },
  },
  auditWords: {
    corrections: {
      title: 'Corrective actions',
      actions: {
        add: 'Add a corrective action',
        change: 'Change a corrective action',
        give: 'Give a corrective action to a person',
        'give.take-back': 'Take a corrective action back from a person',
        export: 'Export the corrective actions',
        'export-history': 'Export the corrective actions’ history',
        download: 'Download proof of a corrective action',
      },
    },
    incidents: {
      title: 'Incidents',
      actions: {
        'view-log': 'Open the incident log',
        view: 'Open an incident',
        add: 'Log an incident',
        report: 'Report a concern',
        change: 'Change an incident',
        redate: 'Change when an incident happened or was discovered',
        note: 'Add a note to an incident',
        export: 'Export the incident log',
        'export-history': 'Export the incident log’s history',
        download: 'Download an incident’s file',
        'breach.answer': 'Answer in a breach assessment',
        'breach.decide': 'Sign a breach decision',
        'breach.notice': 'Record a notice as sent',
        'breach.proof': 'Add proof to a notice',
        'breach.undo': 'Undo the record of a notice',
        'breach.download': 'Download a notice’s proof',
        'papers.word': 'Change the wording of a breach’s letters',
        'papers.finish': 'Finish a letter or a notice',
        'papers.download': 'Open a letter or a notice',
        'papers.yearly-log': 'Download the yearly log of breaches',
        'vendor.record': 'Record a vendor’s breach',
        'vendor.change': 'Correct the record of a vendor’s breach',
        'vendor.withdraw': 'Withdraw the record of a vendor’s breach',
      },
    },
  },
} satisfies SharedFeature;
