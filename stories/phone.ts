/** The viewport of the phone stories: what a phone's browser leaves to a page. */
export const PHONE = { name: 'Phone', type: 'mobile', styles: { width: '375px', height: '660px' } };
