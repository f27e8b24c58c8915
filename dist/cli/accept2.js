"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_main = require("./index.js");
const require_accept = require("./accept.js");
const require_manifest = require("./manifest.js");
const require_review = require("./review.js");
let node_path = require("node:path");
// src/commands/accept/unsynced.ts
async function listChangedSinceSync({ repository: { root }, base, changedPaths }, { baselines }) {
	const commits = Object.entries(baselines).flatMap(([key, baseline]) => require_main.isSyncedKey(key) && require_main.isCommitId(baseline) ? baseline : []);
	const listChangedPaths = (commit) => require_main.diffTrees({ directory: root }, commit, base).then((differences) => differences.map(({ path }) => path), () => require_main.listTreePaths({ directory: root }, base));
	return (await Promise.all([...new Set(commits)].map(listChangedPaths))).flat().map((path) => changedPaths.toWorkspacePath(path));
}
async function readBaseHashes(review, mem, anchors) {
	const { workspace, repository, sources, changedPaths, base } = review;
	const treeAnchors = anchors.filter(({ grain }) => grain === "tree");
	const basePaths = (treeAnchors.length > 0 ? await (await sources.openRepository(repository.root, base)).listEntriesUnder("") : []).flatMap(({ path, submodule }) => submodule ? [] : changedPaths.toWorkspacePath(path));
	const isInAnyTree = (path) => treeAnchors.some((anchor) => require_main.isInTree(path, anchor.path));
	const paths = [...anchors.map((anchor) => anchor.reached), ...[...changedPaths.paths.keys()].filter(isInAnyTree)];
	const objectNames = paths.map((path) => `${base}:${changedPaths.toRepositoryPath(path)}`);
	const blobs = await require_main.readObjects(repository.root, objectNames);
	const hashes = new Map(paths.map((path, index) => [path, blobs[index] && require_main.hashContent(blobs[index].bytes)]));
	const getFileHash = (path) => hashes.get(path) ?? require_main.hashFile((0, node_path.join)(workspace.root, path));
	const bindings = workspace.bindings.filter((binding) => binding.destination_mem === mem);
	return ({ grain, path, reached: resolvedPath, source: sourceName }) => {
		if (grain !== "tree") return hashes.get(resolvedPath);
		const [scope] = bindings.flatMap((binding) => binding.sources.flatMap((source) => source.name === sourceName ? sources.createScope(binding, source) : []));
		const files = basePaths.filter((file) => require_main.isInTree(file, path) && scope?.findArtifactInScope(scope.fromArtifact(file)));
		return files.length > 0 ? require_main.hashTree(require_main.sortUniqueStrings(files), getFileHash) : void 0;
	};
}
async function findUnsyncedAnchors(review, mem, bindingScope, anchorIndex, fileRenames) {
	const { workspace, changedPaths } = review;
	const paths = [...changedPaths.paths.keys()];
	const renames = require_accept.addDirectoryRenames(fileRenames);
	const storedAnchors = require_review.readBaseAnchors(review, mem.name) ?? await require_main.readAnchors(workspace, mem.name);
	const movedEntities = require_review.findMovedEntities(workspace, mem.name, fileRenames, storedAnchors);
	const baseIndex = await require_main.AnchorIndex.read(workspace, bindingScope, paths, storedAnchors);
	const baseAnchors = [...baseIndex.findByPaths(paths)];
	const getBaseHash = await readBaseHashes(review, mem.name, baseAnchors);
	const pathsChangedSinceSync = await listChangedSinceSync(review, mem);
	const pendingAnchors = new Set([...baseIndex.findByPaths(pathsChangedSinceSync), ...anchorIndex.findByPaths(pathsChangedSinceSync)]);
	const renamedPaths = new Set(renames.values());
	function wasUpToDate(anchor) {
		const hash = getBaseHash(anchor);
		if (pendingAnchors.has(anchor)) return anchor.hash_source === "author" && anchor.hash === hash;
		return !anchor.hash || anchor.hash === hash || hash === void 0 && !renamedPaths.has(anchor.path);
	}
	const upToDateByTarget = new Map();
	for (const anchor of baseAnchors) {
		const entity = movedEntities.get(anchor.entity) ?? anchor.entity;
		const isUpToDate = wasUpToDate(anchor);
		for (const artifact of [anchor.path, renames.get(anchor.path) ?? renames.get(anchor.reached) ?? anchor.path]) require_main.appendToGroup(upToDateByTarget, require_main.getTargetKey({
			entity,
			artifact
		}), isUpToDate);
	}
	const isUnsynced = (anchor) => upToDateByTarget.get(require_main.getTargetKey({
		entity: anchor.entity,
		artifact: anchor.path
	}))?.includes(false) ?? pendingAnchors.has(anchor);
	return new Set([...anchorIndex.findByPaths(paths)].filter(isUnsynced).map(require_main.getAnchorIdentity));
}
// src/commands/accept/branch.ts
async function openDestination({ workspace, changedPaths, renames }, memName) {
	const mem = (await require_main.readMems(workspace, [memName]))(memName);
	const movedEntities = require_review.findMovedEntities(workspace, memName, renames, await require_main.readAnchors(workspace, memName));
	if (movedEntities.size > 0) await require_manifest.withAcceptLock(workspace.root, () => require_review.moveAnchors(workspace, memName, movedEntities));
	const bindingScope = {
		destination_mem: memName,
		sources: workspace.bindings.flatMap((binding) => binding.destination_mem === memName ? binding.sources : []),
		reference_mems: [],
		deny_paths: []
	};
	return {
		mem,
		bindingScope,
		anchorIndex: await require_main.AnchorIndex.read(workspace, bindingScope, changedPaths.paths.keys()),
		lines: [...movedEntities].map(([oldId, newId]) => `Moved the anchors of ${oldId} to ${newId}. Commit the mem with your change.`)
	};
}
async function listAnchorPaths({ workspace, engine }, { mem, anchorIndex }, predicate) {
	const states = await require_main.correctTreeStates(workspace, mem.name, await engine.readAnchorStates(mem.name), true);
	return anchorIndex.select(states.filter(predicate)).map(({ path }) => path);
}
async function resolveNamedPaths(branch, destinations, pathArguments) {
	const { workspace, changedPaths, renames, ref } = branch;
	const validPaths = new Set(changedPaths.paths.keys());
	const shouldRepin = (anchorState) => require_main.isStaleAnchor(anchorState) || anchorState.state === "recheck";
	for (const destination of pathArguments.length > 0 ? destinations : []) for (const path of await listAnchorPaths(branch, destination, shouldRepin)) validPaths.add(path);
	const requestedPaths = new Set(pathArguments.map((path) => require_accept.resolveInputPath(workspace.root, path, (candidate) => validPaths.has(candidate))));
	const unknownPaths = [...requestedPaths].filter((path) => !validPaths.has(path));
	if (unknownPaths.length > 0) throw new require_main.UserError(`Not changed since ${ref}, and no anchor is stale there: ${require_main.formatTruncatedList(unknownPaths)}.`);
	for (const [oldPath, newPath] of renames) if (requestedPaths.has(oldPath) || requestedPaths.has(newPath)) requestedPaths.add(oldPath).add(newPath);
	return requestedPaths;
}
async function findAbsentSubmodule(review, anchorIndex, acceptedAnchors) {
	const { paths } = review.changedPaths;
	const isAffected = (directory) => anchorIndex.findByPath(directory).some((anchor) => acceptedAnchors.has(anchor) && (paths.has(directory) || require_main.isAtOrUnder(anchor.reached, directory)));
	return (await require_review.listMissingSubmodules(review)).find(isAffected);
}
function describeRepin(workspace, mem, entities) {
	if (entities.length === 0) return [];
	const nextStep = require_main.getMount(workspace, mem).storage.type === "folder" ? "Commit the mem with your change." : "Push the mem-repo: memstead push --all";
	return [`Re-pinned ${require_main.formatCount(entities.length, "entity", "entities")} of "${mem}": ${require_main.formatTruncatedList(entities)}. ${nextStep}`];
}
async function describeOtherDrift(branch, destination, acceptedAnchors) {
	const { changedPaths, ref } = branch;
	const entities = new Set([...acceptedAnchors].map(({ entity }) => entity));
	const isAffected = (entity) => entities.has(entity) || changedPaths.isEntityChanged(entity);
	const stalePaths = await listAnchorPaths(branch, destination, (anchorState) => require_main.isStaleAnchor(anchorState) && isAffected(anchorState.entity_id));
	const otherPaths = [...new Set(stalePaths)].filter((path) => !destination.anchorIndex.findByPath(path).some((anchor) => acceptedAnchors.has(anchor)));
	const command = ["memstead-loop accept --base", ...[ref, ...otherPaths].map(require_main.quoteShellArgument)].join(" ");
	return otherPaths.length > 0 ? [`These entities are also stale on other files. Once you have read those: ${command}`] : [];
}
async function acceptInMem(branch, destination, requestedPaths) {
	const { workspace, changedPaths, renames, engine } = branch;
	const { mem, bindingScope, anchorIndex } = destination;
	const paths = requestedPaths.size > 0 ? [...requestedPaths] : [...changedPaths.paths.keys()];
	const acceptedAnchors = anchorIndex.findByPaths(paths);
	const isEdited = (entity) => changedPaths.isEntityChanged(entity);
	if (acceptedAnchors.size === 0 && !anchorIndex.anchors.some(({ entity }) => isEdited(entity))) return {
		lines: [],
		refusals: []
	};
	const absentSubmodule = await findAbsentSubmodule(branch, anchorIndex, acceptedAnchors);
	if (absentSubmodule) return {
		lines: [],
		refusals: [require_review.describeAbsentSubmodule(absentSubmodule)]
	};
	const request = {
		paths,
		renames,
		unread: requestedPaths.size > 0 ? [...changedPaths.paths.keys()].filter((path) => !requestedPaths.has(path)) : [],
		partlyRead: requestedPaths.size > 0 ? void 0 : await findUnsyncedAnchors(branch, mem, bindingScope, anchorIndex, renames),
		isEdited,
		includesUntracked: true
	};
	const { entities, lines, refusals } = await require_manifest.withAcceptLock(workspace.root, () => require_accept.repinAnchors(workspace, bindingScope, engine, request));
	const otherDrift = await describeOtherDrift(branch, destination, acceptedAnchors);
	return {
		lines: [
			...describeRepin(workspace, mem.name, entities),
			...lines,
			...otherDrift
		],
		refusals
	};
}
async function acceptBranch(step, ref, pathArguments) {
	const workspace = require_main.readWorkspace(step.root);
	const review = await require_review.readReview(step, workspace, {
		ref,
		workingTree: true
	});
	const engine = await require_main.openEngine(step, [review.repository.root]);
	const branch = {
		...review,
		ref,
		engine,
		renames: await require_review.readRenames(review)
	};
	const bindingErrors = workspace.invalidBindings.map(({ errorMessage: error }) => error);
	const hasBindings = workspace.bindings.length > 0;
	const lines = hasBindings ? bindingErrors : [];
	const refusals = hasBindings ? [] : bindingErrors;
	const destinations = [];
	for (const mem of new Set(workspace.bindings.map((binding) => binding.destination_mem))) {
		const destination = await openDestination(branch, mem).catch(require_main.toUserError);
		if (destination instanceof require_main.UserError) refusals.push(destination.message);
		else destinations.push(destination);
	}
	const requestedPaths = await resolveNamedPaths(branch, destinations, pathArguments);
	for (const destination of destinations) {
		const result = await acceptInMem(branch, destination, requestedPaths);
		lines.push(...destination.lines, ...result.lines);
		refusals.push(...result.refusals);
	}
	if (lines.length + refusals.length === 0) lines.push(`No anchor needs a new pin for ${require_main.formatTruncatedList([...requestedPaths]) || `what has changed since ${ref}`}.`);
	return {
		lines,
		refusals
	};
}
// src/commands/accept/accept.ts
async function acceptInRunOrBranch(host, options, { base, ...acceptance }) {
	const manifest = require_manifest.readAcceptManifest(process.env.MEMSTEAD_TASK_FILE);
	if (manifest && base !== void 0) throw new require_main.UserError("A run is open, so --base does not apply. Name its files, or pass --all.");
	const pathEngineOptions = {
		...options,
		engineVersion: void 0,
		installsEngine: false
	};
	if (manifest && process.env.MEMSTEAD_LOOP_IS_RUNNER === "true") require_main.trustAnyOwner();
	if (manifest) return require_accept.acceptRunFiles({
		host,
		options: pathEngineOptions,
		clock: require_main.systemClock,
		root: manifest.root
	}, manifest, acceptance);
	if (base === void 0) throw new require_main.UserError("No run is open. Name the branch that your change is to go into: memstead-loop accept --base REF");
	if (acceptance.exclude !== void 0) throw new require_main.UserError("Outside a run, exclude files with: memstead projection exclude");
	return acceptBranch({
		host,
		options,
		clock: require_main.systemClock,
		root: require_main.findWorkspace(options.workspace)
	}, base, acceptance.paths);
}
const runAccept = (host, options, request) => acceptInRunOrBranch(host, options, request).catch((error) => ({
	lines: [],
	refusals: [require_main.formatError(error)]
}));
exports.runAccept = runAccept;
