import { expect, test } from 'vitest';
import { unique } from '../../support/client';
import { button, discardQuestion, region } from '../../support/page-helpers';
import { newPage, openAs } from '../../support/screen-fixtures';
import { testStack } from '../../support/stack';

const stack = await testStack();

const open = (page) => openAs(page, 'admin', '/adminusermanagement');
const waitingRow = (page, username) =>
  region(page, 'Assign Users to Groups').getByRole('listitem').filter({ hasText: username });

test('a group needs a name that is not taken, in any letter case', async () => {
  const page = newPage(stack);
  await open(page);
  const card = region(page, 'Manage Groups');
  await button(card, 'Add Group').click();
  await expect(card.getByText('Group name is required.')).toBeVisible();
  await card.getByLabel('New group name').fill(' HIPAA ');
  await expect(card.getByText("Group 'HIPAA' already exists.")).toBeVisible();
  page.route('**/api/users/groups', (route) =>
    route.request().method() === 'POST' ? route.abort() : route.continue(),
  );
  await card.getByLabel('New group name').fill('billing');
  await button(card, 'Add Group').click();
  await expect(card.getByText("Failed to create group 'billing'.")).toBeVisible();
  await card.getByLabel('Search groups').fill('sunrise');
  await expect(card.getByRole('listitem')).toHaveText([/client_sunrise/]);
  await card.getByLabel('Search groups').fill('zzz');
  await expect(card.getByText('No items found')).toBeVisible();
});

test('assigning, by keyboard, needs a group and names the one that failed', async () => {
  const page = newPage(stack);
  const { username } = await stack.newUser([]);
  await open(page);
  const row = waitingRow(page, username);
  await button(row, 'Assign').click();
  await expect(row.getByText('Please select at least one group.')).toBeVisible();
  await page.user.keyboard('{Shift>}{Tab}{/Shift}{Enter}{Tab}hipaa');
  await expect(row.getByRole('checkbox')).toHaveCount(1);
  await page.user.keyboard('{Tab}[Space]');
  await expect(row.getByText('Please select at least one group.')).toBeHidden();
  await row.getByLabel('Type to search').clear();
  await row.getByLabel('client_harbor').check();
  page.route('**/groups/client_harbor', (route) => route.abort(), { times: 3 });
  await button(row, 'Assign').click();
  await expect(row.getByRole('alert')).toHaveText(
    `Some assignments failed for user ${username}: Group: client_harbor, Error: A network error has occurred.`,
  );
  // The token is refused, and cannot be renewed.
  page.route('**/groups/client_harbor', (route) => route.fulfill({ status: 401, json: {} }), { times: 1 });
  page.route(`${stack.config.cognitoEndpoint}/**`, (route) => route.abort());
  await button(row, 'Assign').click();
  await expect(row.getByRole('alert')).toHaveText(
    `Failed to assign user ${username} to selected groups due to an unexpected error.`,
  );
  await button(row, 'Assign').click();
  await expect(row).toBeHidden();
  expect((await (await stack.as(username)).ok('GET', '/api/users/me')).groups.sort()).toEqual([
    'client_harbor',
    'hipaa',
  ]);
});

test('users page by three, and one removed from every group waits again', async () => {
  const page = newPage(stack);
  const prefix = unique('team');
  for (const letter of 'abcd') await stack.newUser(['hipaa'], prefix + letter);
  await open(page);
  const card = region(page, 'All Users and Group Assignments');
  await card.getByLabel('Search users').fill(prefix);
  await page.keyboard.press('Enter');
  await expect(card.getByText('4 users')).toBeVisible();
  await expect(card.getByText('Page 1 of 2')).toBeVisible();
  await expect(button(card, 'Previous')).toBeDisabled();
  await button(card, 'Next').click();
  await expect(card.locator('tbody tr')).toHaveText([new RegExp(`${prefix}d`)]);
  await expect(button(card, 'Next')).toBeDisabled();
  await page.reload();
  await expect(card.locator('tbody tr')).toHaveText([new RegExp(`${prefix}d`)]);
  await button(card, 'Remove from Groups').click();
  await expect(waitingRow(page, `${prefix}d`)).toBeVisible();
  await button(card, 'Undo').click();
  await expect(waitingRow(page, `${prefix}d`)).toBeHidden();
  await card.getByLabel('Per page').selectOption('25');
  await expect(card.locator('tbody tr')).toHaveCount(4);
  await expect(card.getByText(/Page \d/)).toBeHidden();
  await card.getByLabel('Search users').fill('nobody at all');
  await button(card, 'Search').click();
  await expect(card.getByText('No users found')).toBeVisible();
});

test("a group's members can be removed, but not the last admin", async () => {
  const page = newPage(stack);
  const { groups } = await stack.newPractice();
  await expect((await stack.as('admin')).ok('GET', '/api/users/groups/%20/users')).rejects.toThrow(
    'Group name is required.',
  );
  await open(page);
  const card = region(page, 'Users in Group');
  await expect(card.getByText('Please select a group.')).toBeVisible();
  await card.getByRole('combobox').selectOption(groups[1]);
  await button(card, 'Remove').click();
  await expect(card.getByText('Nobody is in this group')).toBeVisible();
  await card.getByRole('combobox').selectOption('admin');
  await button(card, 'Remove').click();
  await button(page, 'Remove me').click();
  await expect(card.getByRole('alert')).toHaveText(
    /Failed to remove user from group\..*The last admin cannot be removed/,
  );
});

test('lists that fail say so', async () => {
  const page = newPage(stack);
  page.route(/\/api\/users\/(users|groups|sign-ups)/, (route) => route.abort());
  await open(page);
  await expect(page.getByRole('alert')).toContainText([
    'Failed to load unassigned users.',
    'Failed to load groups.',
    'Failed to load users.',
  ]);
});

test('undo gives back only what was really taken, though the row was out of date', async () => {
  const page = newPage(stack);
  const { username } = await stack.newUser(['admin', 'hipaa']);
  await open(page);
  const card = region(page, 'All Users and Group Assignments');
  await card.getByLabel('Search users').fill(username);
  await button(card, 'Search').click();
  await expect(card.locator('tbody tr')).toHaveCount(1);
  await (await stack.as('admin')).ok('DELETE', `/api/users/users/${username}/groups/admin`);
  await button(card, 'Remove from Groups').click();
  await expect(card.getByText(`${username} was removed from hipaa.`)).toBeVisible();
  await button(card, 'Undo').click();
  await expect(button(card, 'Undo')).toBeHidden();
  expect((await (await stack.as(username)).ok('GET', '/api/users/me')).groups).toEqual(['hipaa']);
});

test('with two forms edited, leaving asks until both are clean, and neither a filter nor a refresh disturbs them', async () => {
  const page = newPage(stack);
  const { username } = await stack.newUser([]);
  await open(page);
  const [row, name] = [waitingRow(page, username), page.getByLabel('New group name')];
  await name.fill('billing');
  await row.getByRole('button', { name: /^Groups for/ }).click();
  await row.getByLabel('hipaa', { exact: true }).check();
  await page.getByLabel('Search groups').pressSequentially('sun');
  await expect(page).toHaveURL(/groupSearch=sun$/);
  const later = await stack.newUser([]);
  page.regainFocus();
  await expect(waitingRow(page, later.username)).toBeVisible();
  await expect(name).toHaveValue('billing');
  const dashboard = page.getByRole('link', { name: 'Dashboard' });
  for (const clean of [() => name.clear(), () => button(row, 'Clear all').click()]) {
    await dashboard.click();
    await button(discardQuestion(page), 'Cancel').click();
    await clean();
  }
  await dashboard.click();
  await expect(page).toHaveURL('/admindashboard');
});
