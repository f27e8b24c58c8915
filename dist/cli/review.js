"use strict";
const require_main = require("./index.js");
const require_manifest = require("./manifest.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
// src/git/submodules.ts
async function listAbsentSubmodules(repository) {
	const absentPaths = [];
	for (const record of await require_main.readGitRecords(repository, [
		"ls-files",
		"--stage",
		"-z"
	])) {
		if (!record.startsWith("160000 ")) continue;
		const path = record.slice(record.indexOf("	") + 1);
		if (!(0, node_fs.existsSync)((0, node_path.join)(repository, path, ".git"))) absentPaths.push(path);
		else if ((0, node_fs.existsSync)((0, node_path.join)(repository, path, ".gitmodules"))) {
			const nestedPaths = await listAbsentSubmodules((0, node_path.join)(repository, path));
			absentPaths.push(...nestedPaths.map((nestedPath) => `${path}/${nestedPath}`));
		}
	}
	return absentPaths;
}
const describeAbsentSubmodule = (path) => `The submodule ${path} is not checked out. Set "submodules: recursive" on the checkout step, or run: git submodule update --init --recursive`;
// src/memstead/moved-entities.ts
function findMovedEntities(workspace, mem, renames, anchors) {
	const memLocations = require_main.locateMems(workspace);
	const findEntityId = (path) => {
		const memFile = require_main.findMemFile(memLocations, path);
		return memFile?.mem === mem && require_main.isEntityFile(memFile.file) ? require_main.getEntityId(mem, memFile.file) : void 0;
	};
	const anchoredIds = new Set(anchors.map(({ entity }) => entity));
	const renamedIds = new Map();
	for (const [oldId, newId] of [...renames].map((paths) => paths.map(findEntityId))) if (oldId && newId && oldId !== newId && anchoredIds.has(oldId)) renamedIds.set(oldId, newId);
	return renamedIds;
}
async function moveAnchors(workspace, mem, renamedIds) {
	const existingKeys = new Set((await require_main.readAnchors(workspace, mem)).map(require_main.getTargetKey));
	await require_manifest.editAnchors(workspace, mem, "Move the anchors of renamed entities", (anchor) => {
		const entity = renamedIds.get(anchor.entity);
		if (!entity) return anchor;
		return existingKeys.has(require_main.getTargetKey({
			...anchor,
			entity
		})) ? void 0 : {
			...anchor,
			entity
		};
	});
}
// src/git/branch-diff.ts
const SYMLINK_MODE = "120000";
const CHANGE_KIND_BY_STATUS = {
	A: "added",
	D: "deleted"
};
async function fetchCommits(repository, commits, depth = 1) {
	const { ok, stderr } = await repository.fetch(commits, depth);
	if (ok) return;
	const advice = require_main.MISSING_REMOTE_REF_PATTERN.test(stderr) ? "origin does not have it, as after a force push. Check the next push, or a pull request." : require_main.FETCH_ADVICE;
	throw new require_main.UserError(`The base ${commits[0]} could not be fetched (${stderr}). ${advice}`);
}
async function readRemoteTip({ root, credentials }, branch) {
	const ref = `refs/heads/${branch}`;
	const { ok, stdout, stderr } = await require_main.tryRunGit(root, [
		"ls-remote",
		"origin",
		ref
	], { env: credentials });
	if (!ok) throw new require_main.UserError(`The base "${branch}" could not be looked up (${stderr}). ${require_main.FETCH_ADVICE}`);
	const tipLine = `${stdout}`.split("\n").find((line) => line.endsWith(`\t${ref}`));
	if (!tipLine) throw new require_main.UserError(`origin has no branch "${branch}" to compare with. Push it first.`);
	return tipLine.slice(0, tipLine.indexOf("	"));
}
async function resolveOrFetchCommit(repository, ref) {
	const resolveCommit = async () => (await require_main.readObjects(repository.root, [`${ref}^{commit}`]))[0]?.id;
	const localCommit = await resolveCommit();
	if (!localCommit && require_main.isCommitId(ref)) await fetchCommits(repository, [ref]);
	const commit = localCommit ?? await resolveCommit();
	if (!commit) throw new require_main.UserError(`The base "${ref}" is not a commit in this repository. Fetch it, or correct the name.`);
	return commit;
}
function fetchMergeBase(repository, commit) {
	return require_main.deepenHistoryUntilFound(() => require_main.findMergeBase({ directory: repository.root }, commit, repository.head), (depth) => fetchCommits(repository, [commit, repository.head], depth), repository.shallow ? 1e400 : 0);
}
function describeCheckoutFix({ isClosed, merge: mergeCommit }) {
	if (isClosed) return "It is closed, and a squash or rebase merge replaces its commits. Remove \"closed\" from the event's \"types\", or check the push.";
	return mergeCommit ? "Remove \"ref\" from the checkout step." : "Run the check on \"pull_request\".";
}
async function findBase(repository, spec) {
	const { isAncestor, head, merge: mergeCommit } = spec;
	const [firstParent, secondParent] = ((await require_main.runGit(repository.root, [
		"cat-file",
		"commit",
		repository.head
	])).split("\n\n", 1)[0] ?? "").match(/(?<=^parent )\w+/gm) ?? [];
	const isTestMerge = secondParent !== void 0 && (secondParent === head || repository.head === mergeCommit && mergeCommit !== head);
	if (firstParent && isTestMerge) return {
		base: await resolveOrFetchCommit(repository, firstParent),
		mergedHead: secondParent
	};
	const ref = spec.branch ? await readRemoteTip(repository, spec.branch) : spec.ref;
	if (!ref) throw new require_main.UserError("This event names no base to compare with, as on a schedule or a repository's first push. Use check mode on pull_request, merge_group or later pushes.");
	if (head && head !== repository.head && await fetchMergeBase(repository, await resolveOrFetchCommit(repository, head)) !== head) throw new require_main.UserError(`The checkout does not hold the pull request (${head}). ${describeCheckoutFix(spec)}`);
	const commit = await resolveOrFetchCommit(repository, ref);
	const base = isAncestor ? commit : await fetchMergeBase(repository, commit);
	if (!base) throw new require_main.UserError(`The base "${ref}" shares no history with this checkout. Name another.`);
	return { base };
}
async function readBranchDiff(repository, spec) {
	const { root, head } = repository;
	const { base, mergedHead } = await findBase(repository, spec);
	const trackedDifferences = require_main.parseDiff(await require_main.readGitRecords(root, [
		...[
			"diff",
			"--raw",
			"--no-abbrev",
			"-z",
			"--no-renames",
			"--ignore-submodules=dirty",
			base
		],
		...spec.workingTree ? [] : [head],
		"--"
	]));
	const untrackedPaths = spec.workingTree ? await require_main.listCheckoutFiles(root, ["untracked"]) : [];
	return {
		base,
		mergedHead,
		paths: [...trackedDifferences.map(({ path, submodule, status, from, entries }) => ({
			path,
			submodule,
			how: CHANGE_KIND_BY_STATUS[status] ?? "modified",
			link: entries.from.startsWith(SYMLINK_MODE) || entries.to.startsWith(SYMLINK_MODE),
			before: from?.submodule ? void 0 : from?.id
		})), ...untrackedPaths.map((path) => ({
			path: path.replace(/\/$/, ""),
			submodule: path.endsWith("/"),
			how: "added"
		}))]
	};
}
async function readBaseFiles(repository, paths) {
	if (!paths.some(({ before: baseBlobId }) => baseBlobId)) return [];
	const blobIds = paths.map(({ before: baseBlobId }) => baseBlobId ?? "");
	const blobs = await require_main.readObjects(repository.root, blobIds, repository.credentials).catch(require_main.toUserError);
	const missingFile = paths.find(({ before: baseBlobId }, index) => baseBlobId && (blobs instanceof require_main.UserError || !blobs[index]));
	if (blobs instanceof require_main.UserError || missingFile) {
		const cause = blobs instanceof require_main.UserError ? blobs.message : "the clone lacks it";
		throw new require_main.UserError(`The base's ${missingFile?.path} could not be read (${cause}). Set github-token, so that git can reach "origin", or check out with no filter.`);
	}
	return blobs.map((blob) => blob?.bytes);
}
const hasTrackedSymlinks = async ({ root }) => (await require_main.readGitBytes(root, [
	"ls-files",
	"--stage",
	"-z"
])).includes(`${SYMLINK_MODE} `);
async function listPathsChangedInBase(repository, head) {
	const diffArgs = [
		"diff-tree",
		"-r",
		"-z",
		"--name-only",
		"--no-renames",
		head,
		repository.head
	];
	const paths = await resolveOrFetchCommit(repository, head).then(() => require_main.readGitRecords(repository.root, diffArgs)).catch(require_main.toUserError);
	return paths instanceof require_main.UserError ? void 0 : paths;
}
// src/review/changed-paths.ts
const SCHEMAS_PREFIX = ".memstead/schemas/";
var ChangedPaths = class {
	workspace;
	repository;
	sources;
	paths;
	memLocations;
	resolveLinks;
	mems = new Set();
	linksByTarget = new Map();
	scopes = new Map();
	hasSchemaChanges;
	constructor(workspace, repository, repositoryChanges, sources) {
		this.workspace = workspace;
		this.repository = repository;
		this.sources = sources;
		this.paths = new Map(repositoryChanges.map((changedPath) => [this.toWorkspacePath(changedPath.path), changedPath]));
		this.resolveLinks = require_main.createLinkResolver(workspace.root);
		this.memLocations = require_main.locateMems(workspace);
		this.hasSchemaChanges = [...this.paths.keys()].some((path) => path.startsWith(SCHEMAS_PREFIX));
		for (const path of this.paths.keys()) {
			const { mem, file } = require_main.findMemFile(this.memLocations, path) ?? {};
			if (mem && file !== ".memstead/changes.jsonl") this.mems.add(mem);
			if (this.isLink(path)) this.linksByTarget.set(this.resolveLinks(path), path);
		}
	}
	toWorkspacePath(path) {
		return require_main.getRelativePath(this.workspace.root, (0, node_path.join)(this.repository, path));
	}
	toRepositoryPath(path) {
		return require_main.getRelativePath(this.repository, (0, node_path.join)(this.workspace.root, path));
	}
	isLink(path) {
		return require_main.catchUserError(() => (0, node_fs.lstatSync)((0, node_path.join)(this.workspace.root, path), { throwIfNoEntry: false })?.isSymbolicLink()) === true;
	}
	findChangedAncestor(path) {
		return require_main.listAncestors(path).find((ancestor) => this.paths.has(ancestor));
	}
	findChangeViaLinks(path) {
		const resolvedPath = this.resolveLinks(path);
		if (resolvedPath === path) return void 0;
		return this.findChangedAncestor(resolvedPath) ?? this.linksByTarget.get(require_main.findAncestorDirectory(resolvedPath, (ancestor) => this.linksByTarget.has(ancestor)) ?? "");
	}
	getEntityPath(entity) {
		const file = require_main.findEntityFile(this.memLocations, entity);
		return file && this.paths.has(file.normalize("NFD")) ? file.normalize("NFD") : file;
	}
	isEntityChanged(entity) {
		return this.paths.has(this.getEntityPath(entity) ?? "");
	}
	getScopeChanges(bindingScope) {
		const changes = require_main.createEmptyChanges();
		for (const scope of this.getScopes(bindingScope)) {
			const prefix = require_main.getPathPrefix(this.repository, scope.base);
			const getArtifact = scope.createArtifactResolver(this.repository);
			for (const [name, { path, how: changeKind, submodule }] of this.paths) {
				const artifact = submodule && require_main.isAtOrUnder(prefix, path) ? name : getArtifact(path, submodule);
				if (artifact !== void 0) changes[changeKind].push(artifact);
			}
		}
		return changes;
	}
	getScopes(bindingScope) {
		const scopes = this.scopes.get(bindingScope) ?? bindingScope.sources.filter(require_main.isPathSource).map((source) => this.sources.createScope(bindingScope, source));
		this.scopes.set(bindingScope, scopes);
		return scopes;
	}
	isBindingAffected(bindingId, bindingScope) {
		if (!bindingScope) return this.paths.size > 0;
		const { root, mounts } = this.workspace;
		const mems = [bindingScope.destination_mem, ...require_main.listSourceMems(bindingScope).map(({ mem }) => mem)];
		const locations = [...bindingScope.sources.filter(require_main.isPathSource).map(({ pointer }) => pointer), ...mounts.filter(({ mem }) => mems.includes(mem)).flatMap(({ storage }) => storage.type === "git-branch" ? (0, node_path.dirname)(storage.gitdir) : storage.path ?? [])].map((location) => require_main.getRelativePath(root, (0, node_path.resolve)(root, location)));
		return this.hasSchemaChanges || [
			require_main.getBindingFilePath(bindingId),
			require_main.getAdvanceStorePath(bindingId),
			".memstead/state/mounts.json",
			".memstead/workspace.toml"
		].some((file) => this.paths.has(file)) || mems.some((mem) => this.mems.has(mem)) || locations.some((location) => this.findChangedAncestor(location) ?? this.findChangeViaLinks(location)) || Object.values(this.getScopeChanges(bindingScope)).flat().length > 0;
	}
};
// src/review/review.ts
async function readReview(step, workspace, baseSpec) {
	const { root } = workspace;
	const repositoryRoot = require_main.findRepository(root);
	if (!repositoryRoot) throw new require_main.UserError(`${root} is in no git repository, so there is no change to compare.`, "Check one out.");
	const sources = new require_main.Sources(workspace, { token: step.options.token });
	const repository = await sources.openRepository(repositoryRoot);
	const { paths, ...change } = await readBranchDiff(repository, baseSpec);
	const changedPaths = new ChangedPaths(workspace, repositoryRoot, paths, sources);
	const memsteadFiles = [...changedPaths.paths].flatMap(([name, path]) => {
		const memFile = require_main.findMemFile(changedPaths.memLocations, name);
		return (memFile || /^\.memstead\/(projections|state\/advance)\/.+\.json$/s.test(name)) && !path.submodule ? {
			name,
			path,
			inMem: memFile
		} : [];
	});
	const baseContents = await readBaseFiles(repository, memsteadFiles.map(({ path }) => path));
	const files = memsteadFiles.map(({ name, path, inMem: memFile }, index) => {
		const contentAfter = path.how === "deleted" ? void 0 : require_main.readFileWithLimit(root, name, require_main.getMaxMegabytes(name));
		return [name, {
			name,
			...memFile,
			before: baseContents[index],
			after: contentAfter
		}];
	});
	const includesUntracked = baseSpec.workingTree ?? false;
	return {
		...change,
		step,
		workspace,
		sources,
		repository,
		changedPaths,
		includesUntracked,
		files: new Map(files)
	};
}
function readBaseAnchors({ files }, mem) {
	const change = [...files.values()].find((fileChange) => fileChange.mem === mem && fileChange.file === ".memstead/anchors.json");
	const anchors = change && require_main.catchUserError(() => require_main.parseAnchors(change.name, change.before));
	return anchors instanceof require_main.UserError ? [] : anchors;
}
function readBaseBindingScope({ files }, bindingId) {
	const { name = "", before } = files.get(require_main.getBindingFilePath(bindingId)) ?? {};
	const bindingScope = before && require_main.catchUserError(() => require_main.parseJson(name, before, require_main.bindingScopeSchema));
	return bindingScope instanceof require_main.UserError ? void 0 : bindingScope;
}
async function readRenames({ repository: { root }, changedPaths, base }) {
	const listPaths = (changeKind) => [...changedPaths.paths.values()].flatMap(({ path, how, submodule }) => how === changeKind && !submodule ? path : []);
	const deletedPaths = listPaths("deleted");
	const addedPaths = listPaths("added").filter((path) => !require_main.isDirectory((0, node_path.join)(root, path)));
	const renames = deletedPaths.length > 0 && addedPaths.length > 0 ? await require_main.findRenamesOnDisk(root, base, [...deletedPaths, ...addedPaths]) : [];
	return new Map(renames.map(({ from, to }) => [changedPaths.toWorkspacePath(from), changedPaths.toWorkspacePath(to)]));
}
async function listMissingSubmodules({ repository, changedPaths }) {
	return (await listAbsentSubmodules(repository.root)).map((path) => changedPaths.toWorkspacePath(path)).filter((directory) => changedPaths.paths.get(directory)?.how !== "deleted");
}
Object.defineProperty(exports, "describeAbsentSubmodule", {
	enumerable: true,
	get: function() {
		return describeAbsentSubmodule;
	}
});
Object.defineProperty(exports, "findMovedEntities", {
	enumerable: true,
	get: function() {
		return findMovedEntities;
	}
});
Object.defineProperty(exports, "hasTrackedSymlinks", {
	enumerable: true,
	get: function() {
		return hasTrackedSymlinks;
	}
});
Object.defineProperty(exports, "listMissingSubmodules", {
	enumerable: true,
	get: function() {
		return listMissingSubmodules;
	}
});
Object.defineProperty(exports, "listPathsChangedInBase", {
	enumerable: true,
	get: function() {
		return listPathsChangedInBase;
	}
});
Object.defineProperty(exports, "moveAnchors", {
	enumerable: true,
	get: function() {
		return moveAnchors;
	}
});
Object.defineProperty(exports, "readBaseAnchors", {
	enumerable: true,
	get: function() {
		return readBaseAnchors;
	}
});
Object.defineProperty(exports, "readBaseBindingScope", {
	enumerable: true,
	get: function() {
		return readBaseBindingScope;
	}
});
Object.defineProperty(exports, "readRenames", {
	enumerable: true,
	get: function() {
		return readRenames;
	}
});
Object.defineProperty(exports, "readReview", {
	enumerable: true,
	get: function() {
		return readReview;
	}
});
