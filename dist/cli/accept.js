"use strict";
let node_path = require("node:path");
const require_main = require("./index.js");
const require_manifest = require("./manifest.js");
let node_fs = require("node:fs");
// src/memstead/repin.ts
const COMMIT_MESSAGE = "Re-pin the anchors of accepted files";
const NO_HASH = {
	hash: void 0,
	hash_source: void 0,
	at_version: void 0
};
const FILE_GRAIN_FIELDS = {
	grain: "file",
	span: void 0,
	span_hash: void 0,
	span_unvalidated: void 0
};
function addDirectoryRenames(renames) {
	const allRenames = new Map(renames);
	for (let [oldPath, newPath] of renames) while (oldPath !== newPath && node_path.posix.basename(oldPath) === node_path.posix.basename(newPath)) {
		[oldPath, newPath] = [node_path.posix.dirname(oldPath), node_path.posix.dirname(newPath)];
		if (!allRenames.has(oldPath)) allRenames.set(oldPath, newPath);
	}
	return allRenames;
}
function findCurrentPath(root, anchor, renames, localOnlyTrees) {
	if (!require_main.isPathAnchor(anchor)) return anchor.reached === anchor.path || (0, node_fs.existsSync)((0, node_path.join)(root, anchor.reached)) ? anchor.path : void 0;
	const isExistingPath = (path) => (0, node_fs.existsSync)((0, node_path.join)(root, path)) && !localOnlyTrees.has(path) && require_main.isDirectory((0, node_path.join)(root, path)) === (anchor.grain === "tree");
	const renamedPath = renames.get(anchor.path) ?? renames.get(anchor.reached);
	return isExistingPath(anchor.path) ? anchor.path : renamedPath && !require_main.isTruncatedByEngine(renamedPath) && isExistingPath(renamedPath) ? renamedPath : void 0;
}
function relocateAnchor(anchor, path, bindingScope, bindingHashes) {
	const declaredPath = require_main.getArtifactPath(anchor.artifact);
	const pointer = anchor.path.endsWith(declaredPath) ? anchor.path.slice(0, -declaredPath.length) : "";
	const relocatedArtifact = (path.startsWith(pointer) ? path.slice(pointer.length) : path) + anchor.artifact.slice(declaredPath.length);
	const containingSource = bindingScope.sources.filter(require_main.isPathSource).find((source) => require_main.listAncestors(path).includes(node_path.posix.join(source.pointer, ".")));
	return {
		artifact: path === anchor.path ? anchor.artifact : relocatedArtifact,
		source: anchor.source ?? (anchor.grain === "tree" && require_main.isHashedAnchor(anchor) ? containingSource?.name : void 0),
		binding: anchor.binding && bindingHashes.has(anchor.binding) ? anchor.binding : void 0
	};
}
async function repinAnchors(workspace, bindingScope, engine, request) {
	const { root } = workspace;
	const mem = bindingScope.destination_mem;
	const anchorIndex = await require_main.AnchorIndex.read(workspace, bindingScope, [...request.paths, ...request.unread]);
	const unreadAnchors = anchorIndex.findByPaths(request.unread);
	const requestedAnchors = anchorIndex.findByPaths(request.paths);
	const renames = addDirectoryRenames(request.renames);
	const trees = [...requestedAnchors].flatMap(({ grain, path }) => grain === "tree" ? path : []);
	const localOnlyTrees = await require_main.listLocalOnlyTrees(root, bindingScope, trees, request.includesUntracked);
	const currentPaths = new Map(anchorIndex.anchors.filter((anchor) => requestedAnchors.has(anchor) && !unreadAnchors.has(anchor)).map((anchor) => [anchor, findCurrentPath(root, anchor, renames, localOnlyTrees)]));
	const orphanedAnchors = [...currentPaths].flatMap(([anchor, path]) => path === void 0 ? anchor : []);
	const entityTexts = orphanedAnchors.length > 0 ? await require_main.readEntities(workspace, mem) : new Map();
	const anchoredEntityIds = new Set(anchorIndex.anchors.flatMap((anchor) => currentPaths.has(anchor) && !currentPaths.get(anchor) ? [] : anchor.entity));
	const retainedAnchors = new Set(orphanedAnchors.filter(({ entity }) => {
		const text = entityTexts.get(entity.normalize());
		return !anchoredEntityIds.has(entity) && text?.trim() && !request.isEdited(entity, text);
	}));
	const bindingHashes = new Set(workspace.bindings.map((binding) => require_main.computeBindingHash(binding)));
	const edits = new Map();
	for (const [anchor, path] of currentPaths) {
		const hash_source = request.partlyRead?.has(require_main.getAnchorIdentity(anchor)) ? "backfill" : "author";
		const edit = path === void 0 ? void 0 : {
			...relocateAnchor(anchor, path, bindingScope, bindingHashes),
			hash_source
		};
		const isPinned = path === anchor.path && (edit?.binding ?? null) === (anchor.binding ?? null) && !anchor.span && ["author", hash_source].includes(anchor.hash_source ?? "") && anchor.hash === require_main.hashFile((0, node_path.join)(root, anchor.path));
		if (!retainedAnchors.has(anchor) && !isPinned) edits.set(require_main.getAnchorIdentity(anchor), edit);
	}
	const widenedAnchors = edits.size > 0 ? await applyEdits(workspace, mem, engine, edits, request.includesUntracked) : [];
	const editedAnchors = [...currentPaths.keys()].filter((anchor) => edits.has(require_main.getAnchorIdentity(anchor)));
	const droppedAnchors = orphanedAnchors.filter((anchor) => !retainedAnchors.has(anchor));
	const formatAnchors = (anchors) => require_main.formatTruncatedList(anchors.map((anchor) => `${anchor.entity} on ${anchor.artifact}`));
	return {
		entities: [...new Set(editedAnchors.flatMap((anchor) => currentPaths.get(anchor) ? anchor.entity : []))],
		refused: new Set(retainedAnchors.size > 0 ? request.paths.filter((path) => anchorIndex.findByPath(path).some((anchor) => retainedAnchors.has(anchor))) : []),
		refusals: [...retainedAnchors].map(({ entity, path }) => `${path} is gone, and ${entity} has no other anchor. Delete that entity (memstead delete ${require_main.quoteShellArgument(entity)}), or rewrite it and anchor it on what it now describes. Then accept again.`),
		lines: [...droppedAnchors.length > 0 ? [`Dropped ${require_main.formatCount(droppedAnchors.length, "anchor")} with no file: ${formatAnchors(droppedAnchors)}.`] : [], ...widenedAnchors.length > 0 ? [`The passage is gone, so these now hold the whole file: ${formatAnchors(widenedAnchors)}.`] : []]
	};
}
async function applyEdits(workspace, mem, engine, edits, includesUntracked = false) {
	const editedAnchors = new Map();
	await require_manifest.editAnchors(workspace, mem, COMMIT_MESSAGE, (anchor) => {
		const edit = edits.get(require_main.getAnchorIdentity(anchor));
		if (!edit) return edits.has(require_main.getAnchorIdentity(anchor)) ? void 0 : anchor;
		const updatedAnchor = {
			...anchor,
			...edit
		};
		editedAnchors.set(require_main.getAnchorIdentity(updatedAnchor), updatedAnchor);
		return {
			...updatedAnchor,
			...NO_HASH
		};
	});
	if (editedAnchors.size === 0) return [];
	const isEdited = (anchor) => editedAnchors.has(require_main.getAnchorIdentity(anchor));
	const { anchors: states } = await require_manifest.hashAnchors(workspace, mem, engine, isEdited, includesUntracked);
	await require_manifest.editAnchors(workspace, mem, COMMIT_MESSAGE, (anchor) => {
		const editedAnchor = anchor.hash && editedAnchors.get(require_main.getAnchorIdentity(anchor));
		return editedAnchor ? {
			...anchor,
			hash_source: editedAnchor.hash_source
		} : anchor;
	});
	const getSpanKey = (target) => `${require_main.getTargetKey(target)}\0${target.span ?? ""}`;
	const staleSpanKeys = new Set(states.filter(require_main.isStaleAnchor).map(getSpanKey));
	const staleSpanAnchors = [...editedAnchors.values()].filter((anchor) => require_main.isPathAnchor(anchor) && (anchor.span || anchor.artifact.includes("#")) && staleSpanKeys.has(getSpanKey(anchor)));
	const toFileAnchor = ({ artifact, hash_source }) => ({
		...FILE_GRAIN_FIELDS,
		artifact: require_main.getArtifactPath(artifact),
		hash_source
	});
	if (staleSpanAnchors.length > 0) await applyEdits(workspace, mem, engine, new Map(staleSpanAnchors.map((anchor) => [require_main.getAnchorIdentity(anchor), toFileAnchor(anchor)])));
	return staleSpanAnchors;
}
// src/task/accept.ts
function resolveInputPath(root, inputPath, isKnown) {
	return [require_main.getRelativePath(root, (0, node_path.resolve)(require_main.resolveRealPath(process.cwd()), inputPath)), node_path.posix.normalize(inputPath)].find(isKnown) ?? inputPath;
}
function selectManifestFiles({ root, files }, { paths, all }) {
	const assignedFiles = Object.entries(files).map(([path, file]) => ({
		...file,
		path
	}));
	const knownPaths = new Set(assignedFiles.flatMap(require_main.getChangePaths));
	const requestedPaths = new Set(paths.map((path) => resolveInputPath(root, path, (candidate) => knownPaths.has(candidate))));
	const unknownPaths = [...requestedPaths].filter((path) => !knownPaths.has(path));
	const hasSelection = all || unknownPaths.length < requestedPaths.size;
	const requestedFiles = hasSelection ? assignedFiles.filter((file) => all || file.free || require_main.getChangePaths(file).some((path) => requestedPaths.has(path))) : [];
	const editedPaths = requestedFiles.filter(({ path, hash }) => require_main.hashFile((0, node_path.join)(root, path)) !== hash).map(({ path }) => path);
	const errors = [...unknownPaths.length > 0 ? [`Not among the files that this run was given: ${require_main.formatTruncatedList(unknownPaths)}.`] : [], ...editedPaths.length > 0 ? [`Changed since the brief was written, so left for a later run: ${require_main.formatTruncatedList(editedPaths)}.`] : []];
	return {
		hasSelection,
		selectedFiles: requestedFiles.filter(({ path }) => !editedPaths.includes(path)),
		refusals: errors
	};
}
function recordExclusions(store, anchorIndex, selectedFiles, { all, exclude }) {
	return selectedFiles.filter(({ path, from, hash, source, free }) => {
		const anchors = [...anchorIndex.findByPaths(require_main.getChangePaths({
			path,
			from
		}))];
		if (hash === "gone" || anchors.some(({ grain }) => grain !== "tree")) return false;
		if (Object.hasOwn(store.exclusions, path)) return true;
		const reason = (from && store.exclusions[from]) ?? (free || all && anchors.length > 0 ? void 0 : exclude);
		if (reason === void 0) return false;
		store.exclusions[path] = reason;
		if (source) store.exclusion_sources[path] = source;
		if (from) for (const pathMap of [store.exclusions, store.exclusion_sources]) delete pathMap[from];
		return true;
	});
}
function updateExclusions(store, manifest, isAccepted) {
	for (const [path, { reason, source }] of Object.entries(manifest.exclusions)) {
		store.exclusions[path] ??= reason;
		if (source) store.exclusion_sources[path] ??= source;
	}
	for (const [path, size] of Object.entries(manifest.reviewedSizes)) if (isAccepted(path)) require_main.setReviewedSize(store, path, size);
}
async function advanceBaselines(engine, mem, store, missingBaselines, outdatedBaselines) {
	for (const [key, token] of [...missingBaselines, ...outdatedBaselines]) await engine.setBaseline(mem, key, token);
	if (outdatedBaselines.length === 0) return;
	store.dispositions = Object.fromEntries(Object.entries(store.dispositions).filter(([key]) => key.endsWith(require_main.getPartKey("", "file"))));
	store.frozen_slice = require_main.createEmptyChanges();
}
function describeRemainingWork({ files }, acceptedFiles, remainingPaths, uncoveredPaths) {
	const unacceptedPaths = remainingPaths.filter((path) => Object.hasOwn(files, path) && !files[path]?.part?.next);
	const isComplete = unacceptedPaths.length + uncoveredPaths.length === 0 && acceptedFiles.length === Object.keys(files).length;
	const deferredMessage = remainingPaths.length > 0 ? ` ${require_main.formatCount(remainingPaths.length, "change")} will go to later runs.` : "";
	return [
		uncoveredPaths.length > 0 ? `No anchor yet, so anchor them, or accept them again with --exclude: ${require_main.formatTruncatedList(uncoveredPaths)}.` : [],
		unacceptedPaths.length > 0 ? `Still to accept in this run: ${require_main.formatTruncatedList(unacceptedPaths)}.` : [],
		isComplete ? `This run is complete.${deferredMessage}` : []
	].flat();
}
async function acceptFiles(workspace, binding, engine, manifest, selectedFiles, acceptOptions) {
	const { root } = workspace;
	const mem = binding.destination_mem;
	const store = require_main.readAdvanceStore(root, binding.id);
	const baselines = await require_main.readBaselines(workspace, mem);
	const anchorIndex = await require_main.AnchorIndex.read(workspace, binding, selectedFiles.flatMap(require_main.getChangePaths));
	const excludedFiles = new Set(recordExclusions(store, anchorIndex, selectedFiles, acceptOptions));
	const completedFiles = selectedFiles.filter((file) => !file.part?.next || excludedFiles.has(file));
	const completedPaths = new Set(completedFiles.flatMap(require_main.getChangePaths));
	const outdatedBaselines = Object.entries(manifest.advances).filter(([key, token]) => baselines[key] !== token);
	const hasAdvanced = outdatedBaselines.length === 0 && Object.keys(manifest.advances).length > 0;
	const pendingPaths = new Set(hasAdvanced ? [] : manifest.pending);
	const unavailablePaths = new Set(manifest.unavailable);
	const isPending = (path) => {
		const hash = Object.hasOwn(store.dispositions, path) && require_main.getDispositionHash(store.dispositions[path]);
		return !hash || hash !== require_main.hashFile((0, node_path.join)(root, path));
	};
	const { refused: rejectedPaths, refusals: errors, lines } = await repinAnchors(workspace, binding, engine, {
		paths: [...completedPaths],
		renames: new Map(completedFiles.flatMap(({ from, path }) => from ? [[from, path]] : [])),
		unread: [...unavailablePaths, ...[...pendingPaths].filter((path) => !completedPaths.has(path) && isPending(path))],
		isEdited: (entity, text) => manifest.entities[entity.normalize()] !== require_main.hashText(text)
	});
	const acceptedFiles = selectedFiles.filter((file) => !require_main.getChangePaths(file).some((path) => rejectedPaths.has(path)));
	for (const file of acceptedFiles) {
		const { path, part } = file;
		if (part?.next && !completedPaths.has(path)) store.dispositions[part.key] = part.next;
		else if (part) delete store.dispositions[part.key];
		for (const changedPath of require_main.getChangePaths(file).filter((changedPath) => completedPaths.has(changedPath) && pendingPaths.has(changedPath))) store.dispositions[changedPath] = require_main.tagDisposition(require_main.formatAcceptedDisposition(file.commit), changedPath === path ? file.hash : require_main.hashFile((0, node_path.join)(root, changedPath)));
	}
	const remainingPaths = [...pendingPaths].filter(isPending);
	const missingBaselines = Object.entries(manifest.seeds).filter(([key]) => baselines[key] === void 0);
	const movedMemBaselines = remainingPaths.length > 0 && remainingPaths.every((path) => unavailablePaths.has(path)) ? outdatedBaselines.filter(([key]) => manifest.memBaselineKeys.includes(key)) : [];
	await advanceBaselines(engine, mem, store, [...missingBaselines, ...movedMemBaselines], remainingPaths.length === 0 ? outdatedBaselines : []);
	updateExclusions(store, manifest, (path) => completedPaths.has(path) || remainingPaths.length === 0 && outdatedBaselines.length > 0);
	require_main.writeAdvanceStore(root, store);
	const reviewedFiles = acceptedFiles.filter(({ free }) => !free);
	const isUncovered = (file) => file.hash !== "gone" && !excludedFiles.has(file) && anchorIndex.findByPaths(require_main.getChangePaths(file)).size === 0;
	const uncoveredPaths = reviewedFiles.filter(isUncovered).map(({ path }) => path);
	return {
		refusals: errors,
		lines: [
			`Accepted ${require_main.formatCount(reviewedFiles.length, "file")}.`,
			...lines,
			...describeRemainingWork(manifest, acceptedFiles, remainingPaths, uncoveredPaths)
		]
	};
}
async function acceptRunFiles(step, manifest, acceptOptions) {
	const { paths, all, exclude } = acceptOptions;
	if (!all && paths.length === 0) throw new require_main.UserError("Name the files that you have judged, or pass --all.");
	if (exclude?.trim() === "") throw new require_main.UserError("--exclude needs a reason, such as --exclude \"generated\".");
	const { hasSelection, selectedFiles, refusals: errors } = selectManifestFiles(manifest, acceptOptions);
	if (!hasSelection) return {
		lines: [],
		refusals: errors
	};
	const workspace = require_main.readWorkspace(manifest.root);
	const binding = workspace.bindings.find(({ id }) => id === manifest.binding);
	if (!binding) throw new require_main.UserError(`${require_main.getBindingFilePath(manifest.binding)} can no longer be read.`, "Restore it from git.");
	const engine = await require_main.openEngine(step, manifest.repositories);
	if (!engine) throw new require_main.UserError(require_main.ENGINE_MISSING_MESSAGE);
	const acceptResult = await require_manifest.withAcceptLock(manifest.root, () => acceptFiles(workspace, binding, engine, manifest, selectedFiles, acceptOptions));
	return {
		...acceptResult,
		refusals: [...errors, ...acceptResult.refusals]
	};
}
Object.defineProperty(exports, "acceptRunFiles", {
	enumerable: true,
	get: function() {
		return acceptRunFiles;
	}
});
Object.defineProperty(exports, "addDirectoryRenames", {
	enumerable: true,
	get: function() {
		return addDirectoryRenames;
	}
});
Object.defineProperty(exports, "repinAnchors", {
	enumerable: true,
	get: function() {
		return repinAnchors;
	}
});
Object.defineProperty(exports, "resolveInputPath", {
	enumerable: true,
	get: function() {
		return resolveInputPath;
	}
});
Object.defineProperty(exports, "updateExclusions", {
	enumerable: true,
	get: function() {
		return updateExclusions;
	}
});
