"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_util = require("node:util");
const require_main = require("./index.js");
// src/publish/merge/baselines.ts
function mergeConfig(merge, path, hasConflict) {
	const documents = require_main.readJson(merge, path);
	const syncStates = require_main.readObjectFields(documents, "syncState");
	const mergedSyncState = require_main.mergeKeys(syncStates, (sides, key) => {
		return hasConflict && require_main.isSyncedKey(key) && sides[0] !== void 0 ? sides[2] : require_main.selectChangedSideOrTheirs(sides);
	});
	const config = require_main.mergeKeys(require_main.mapSides(documents, require_main.toJsonObject), (sides, key) => {
		if (key === "syncState") return require_main.isEmpty(mergedSyncState) && !sides[2] ? void 0 : require_main.sortRecordByKey(mergedSyncState);
		if (key !== "mutationStamp" && require_main.selectChangedSide(sides) === require_main.CONFLICT) merge.conflicts.add(path);
		return require_main.selectChangedSideOrTheirs(sides);
	});
	require_main.writeJson(merge, path, documents, require_main.selectChangedSideOrTheirs(require_main.mapSides(documents, Boolean)) ? config : void 0, "\n");
	const filterSyncedBaselines = (baselines) => require_main.filterKeys(baselines, (key) => require_main.isSyncedKey(key));
	return {
		baselines: require_main.mapSides(syncStates, filterSyncedBaselines),
		merged: filterSyncedBaselines(mergedSyncState)
	};
}
function mergeAdvanceStore(merge, path, binding, mem, syncedDispositions) {
	const documents = require_main.readJson(merge, path);
	const [base, ours, theirs] = require_main.mapSides(documents, require_main.toJsonObject);
	const filterBindingBaselines = (baselines = {}) => require_main.filterKeys(baselines, (key) => key.startsWith(`${binding}/`));
	const [isBaseCurrent, isOursCurrent, isTheirsCurrent] = require_main.mapSides(mem?.baselines ?? [
		{},
		{},
		{}
	], (baselines) => (0, node_util.isDeepStrictEqual)(filterBindingBaselines(baselines), filterBindingBaselines(mem?.merged)));
	const dropProgress = (store) => ({
		...store,
		frozen_slice: void 0,
		dispositions: void 0
	});
	let ourStore = isOursCurrent ? ours : dropProgress(ours);
	if (!isOursCurrent && isBaseCurrent) {
		const dispositions = {
			...require_main.toJsonObject(base.dispositions),
			...syncedDispositions,
			...require_main.toJsonObject(ours.dispositions)
		};
		ourStore = {
			...ours,
			frozen_slice: base.frozen_slice,
			dispositions
		};
	}
	const stores = [
		isBaseCurrent ? base : dropProgress(base),
		ourStore,
		isTheirsCurrent ? theirs : dropProgress(theirs)
	];
	const mergeField = (fieldName, needsReview) => require_main.sortRecordByKey(require_main.mergeKeys(require_main.readObjectFields(stores, fieldName), (sides, key) => needsReview?.(key) ? sides[2] : require_main.selectChangedSideOrTheirs(sides)));
	const slices = require_main.readObjectFields(stores, "frozen_slice");
	const [added, modified, deleted] = [
		"added",
		"modified",
		"deleted"
	].map((changeKind) => mergeSets(require_main.mapSides(slices, (slice) => require_main.toArray(slice[changeKind]).map(String))));
	const dispositions = mergeField("dispositions", mem?.needsReview);
	const exclusions = {
		exclusions: mergeField("exclusions", mem?.needsReview),
		exclusion_sources: mergeField("exclusion_sources", mem?.needsReview),
		entity_exclusions: mergeField("entity_exclusions")
	};
	const requiredFields = {
		binding,
		frozen_slice: {
			added,
			modified,
			deleted
		},
		dispositions
	};
	const otherFields = require_main.filterKeys(require_main.mergeKeys(stores, require_main.selectChangedSideOrTheirs), (key) => !(key in requiredFields || key in exclusions));
	const optionalFields = {
		...Object.fromEntries(Object.entries(exclusions).filter(([, entries]) => !require_main.isEmpty(entries))),
		...otherFields
	};
	const isDeleted = [
		added,
		modified,
		deleted,
		dispositions,
		optionalFields
	].every((collection) => require_main.isEmpty(collection ?? {})) && !require_main.selectChangedSideOrTheirs(require_main.mapSides(documents, Boolean));
	require_main.writeJson(merge, path, documents, isDeleted ? void 0 : {
		...requiredFields,
		...optionalFields
	}, "");
}
function mergeSets(sides) {
	const membershipMaps = require_main.mapSides(sides, (list) => Object.fromEntries(list.map((item) => [item, true])));
	return Object.keys(require_main.sortRecordByKey(require_main.mergeKeys(membershipMaps, require_main.selectChangedSideOrTheirs)));
}
// node_modules/node-diff3/dist/js/diff3.mjs
function LCS(buffer1, buffer2) {
	let prefixEnd = {
		buffer1index: -1,
		buffer2index: -1,
		chain: null
	};
	const maxPrefix = Math.min(buffer1.length, buffer2.length);
	for (let p = 0; p < maxPrefix && buffer1[p] === buffer2[p]; p++) prefixEnd = {
		buffer1index: p,
		buffer2index: p,
		chain: prefixEnd
	};
	const prefixLength = prefixEnd.buffer1index + 1;
	const SMALL_CLASS = 16;
	const equivalenceClasses = new Map();
	const largeClasses = [];
	for (let j = prefixLength; j < buffer2.length; j++) {
		const item = buffer2[j];
		const indices = equivalenceClasses.get(item);
		if (indices) {
			indices.push(j);
			if (indices.length === 17) largeClasses.push(indices);
		} else equivalenceClasses.set(item, [j]);
	}
	const taken = new Uint8Array(buffer2.length);
	const slotOf = new Int32Array(buffer2.length).fill(-1);
	const slotStart = new Map();
	let slotCount = 0;
	for (const indices of largeClasses) {
		slotStart.set(indices, slotCount);
		for (let k = 0; k < indices.length; k++) slotOf[indices[k]] = slotCount + k;
		slotCount += indices.length;
	}
	let size = 1;
	while (size < slotCount) size <<= 1;
	const free = new Int32Array(2 * size);
	free.fill(1, size, size + slotCount);
	for (let k = size - 1; k > 0; k--) free[k] = free[2 * k] + free[2 * k + 1];
	function nextFreeSlot(slot) {
		if (slot >= slotCount) return -1;
		let k = slot + size;
		while (free[k] === 0) {
			while (k & 1) k >>= 1;
			if (k === 0) return -1;
			k++;
		}
		while (k < size) k = free[2 * k] ? 2 * k : 2 * k + 1;
		return k - size;
	}
	function setTaken(j, isTaken) {
		taken[j] = isTaken ? 1 : 0;
		const slot = slotOf[j];
		if (slot < 0) return;
		const delta = isTaken ? -1 : 1;
		for (let k = slot + size; k > 0; k >>= 1) free[k] += delta;
	}
	function setCandidate(r, c) {
		const old = candidates[r];
		if (old === c) return;
		if (old) setTaken(old.buffer2index, false);
		setTaken(c.buffer2index, true);
		candidates[r] = c;
	}
	const candidates = [prefixEnd];
	for (let i = prefixLength; i < buffer1.length; i++) {
		const item = buffer1[i];
		const indices = equivalenceClasses.get(item);
		if (!indices) continue;
		const start = indices.length > SMALL_CLASS ? slotStart.get(indices) : -1;
		let r = 0;
		let c = candidates[0];
		let k = 0;
		while (true) {
			const after = candidates[r].buffer2index;
			let lo = k;
			let hi = indices.length;
			while (lo < hi) {
				const mid = lo + hi >>> 1;
				if (indices[mid] <= after) lo = mid + 1;
				else hi = mid;
			}
			if (start < 0) {
				while (lo < indices.length && taken[indices[lo]]) lo++;
				if (lo === indices.length) break;
				k = lo;
			} else {
				const slot = nextFreeSlot(start + lo);
				if (slot === -1 || slot >= start + indices.length) break;
				k = slot - start;
			}
			const j = indices[k];
			lo = r + 1;
			hi = candidates.length;
			while (lo < hi) {
				const mid = lo + hi >>> 1;
				if (candidates[mid].buffer2index < j) lo = mid + 1;
				else hi = mid;
			}
			const s = lo - 1;
			const newCandidate = {
				buffer1index: i,
				buffer2index: j,
				chain: candidates[s]
			};
			setCandidate(r, c);
			r = s + 1;
			c = newCandidate;
			if (r === candidates.length) break;
			k++;
		}
		setCandidate(r, c);
	}
	return candidates[candidates.length - 1];
}
function diffIndices(buffer1, buffer2) {
	const lcs = LCS(buffer1, buffer2);
	const result = [];
	let tail1 = buffer1.length;
	let tail2 = buffer2.length;
	for (let candidate = lcs; candidate !== null; candidate = candidate.chain) {
		const mismatchLength1 = tail1 - candidate.buffer1index - 1;
		const mismatchLength2 = tail2 - candidate.buffer2index - 1;
		tail1 = candidate.buffer1index;
		tail2 = candidate.buffer2index;
		if (mismatchLength1 || mismatchLength2) result.push({
			buffer1: [tail1 + 1, mismatchLength1],
			buffer1Content: buffer1.slice(tail1 + 1, tail1 + 1 + mismatchLength1),
			buffer2: [tail2 + 1, mismatchLength2],
			buffer2Content: buffer2.slice(tail2 + 1, tail2 + 1 + mismatchLength2)
		});
	}
	result.reverse();
	return result;
}
function diff3MergeRegions(a, o, b) {
	const hunks = [];
	function addHunk(h, ab) {
		hunks.push({
			ab,
			oStart: h.buffer1[0],
			oLength: h.buffer1[1],
			abStart: h.buffer2[0],
			abLength: h.buffer2[1]
		});
	}
	diffIndices(o, a).forEach((item) => addHunk(item, "a"));
	diffIndices(o, b).forEach((item) => addHunk(item, "b"));
	hunks.sort((x, y) => x.oStart - y.oStart);
	const results = [];
	let currOffset = 0;
	function advanceTo(endOffset) {
		if (endOffset > currOffset) {
			results.push({
				stable: true,
				buffer: "o",
				bufferStart: currOffset,
				bufferLength: endOffset - currOffset,
				bufferContent: o.slice(currOffset, endOffset)
			});
			currOffset = endOffset;
		}
	}
	let hunkIndex = 0;
	while (hunkIndex < hunks.length) {
		const hunk = hunks[hunkIndex++];
		const regionStart = hunk.oStart;
		let regionEnd = hunk.oStart + hunk.oLength;
		const regionHunks = [hunk];
		advanceTo(regionStart);
		while (hunkIndex < hunks.length) {
			const nextHunk = hunks[hunkIndex];
			const nextHunkStart = nextHunk.oStart;
			if (nextHunkStart > regionEnd) break;
			regionEnd = Math.max(regionEnd, nextHunkStart + nextHunk.oLength);
			regionHunks.push(nextHunk);
			hunkIndex++;
		}
		if (regionHunks.length === 1) {
			if (hunk.abLength > 0) {
				const buffer = hunk.ab === "a" ? a : b;
				results.push({
					stable: true,
					buffer: hunk.ab,
					bufferStart: hunk.abStart,
					bufferLength: hunk.abLength,
					bufferContent: buffer.slice(hunk.abStart, hunk.abStart + hunk.abLength)
				});
			}
		} else {
			const bounds = {
				a: [
					a.length,
					-1,
					o.length,
					-1
				],
				b: [
					b.length,
					-1,
					o.length,
					-1
				]
			};
			for (const regionHunk of regionHunks) {
				const oStart = regionHunk.oStart;
				const oEnd = oStart + regionHunk.oLength;
				const abStart = regionHunk.abStart;
				const abEnd = abStart + regionHunk.abLength;
				const bound = bounds[regionHunk.ab];
				bound[0] = Math.min(abStart, bound[0]);
				bound[1] = Math.max(abEnd, bound[1]);
				bound[2] = Math.min(oStart, bound[2]);
				bound[3] = Math.max(oEnd, bound[3]);
			}
			const aStart = bounds.a[0] + (regionStart - bounds.a[2]);
			const aEnd = bounds.a[1] + (regionEnd - bounds.a[3]);
			const bStart = bounds.b[0] + (regionStart - bounds.b[2]);
			const bEnd = bounds.b[1] + (regionEnd - bounds.b[3]);
			results.push({
				stable: false,
				aStart,
				aLength: aEnd - aStart,
				aContent: a.slice(aStart, aEnd),
				oStart: regionStart,
				oLength: regionEnd - regionStart,
				oContent: o.slice(regionStart, regionEnd),
				bStart,
				bLength: bEnd - bStart,
				bContent: b.slice(bStart, bEnd)
			});
		}
		currOffset = regionEnd;
	}
	advanceTo(o.length);
	return results;
}
function pushAll(target, items) {
	for (const item of items) target.push(item);
}
function toArray(buffer, separator) {
	return typeof buffer === "string" ? buffer.split(separator) : buffer;
}
function diff3Merge(a, o, b, options) {
	const opts = {
		excludeFalseConflicts: true,
		stringSeparator: /\s+/,
		...options
	};
	const regions = diff3MergeRegions(toArray(a, opts.stringSeparator), toArray(o, opts.stringSeparator), toArray(b, opts.stringSeparator));
	const results = [];
	let okBuffer = [];
	function flushOk() {
		if (okBuffer.length) results.push({ ok: okBuffer });
		okBuffer = [];
	}
	function isFalseConflict(a, b) {
		if (a.length !== b.length) return false;
		for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
		return true;
	}
	regions.forEach((region) => {
		if (region.stable) pushAll(okBuffer, region.bufferContent);
		else if (opts.excludeFalseConflicts && isFalseConflict(region.aContent, region.bContent)) pushAll(okBuffer, region.aContent);
		else {
			flushOk();
			results.push({ conflict: {
				a: region.aContent,
				aIndex: region.aStart,
				o: region.oContent,
				oIndex: region.oStart,
				b: region.bContent,
				bIndex: region.bStart
			} });
		}
	});
	flushOk();
	return results;
}
// src/publish/merge/entities.ts
const FRONT_MATTER_PATTERN = /^(?:\xEF\xBB\xBF)?---\n.*?\n---(?=\n|$)/s;
const LAST_MODIFIED_PATTERN = /(?<=^last_modified:).*/m;
const CREATED_DATE_PATTERN = /(?<=^created_date:).*/m;
function mergeEntity(sides) {
	if (!sides[1] || !sides[2]) return require_main.CONFLICT;
	const texts = require_main.mapSides(sides, (bytes) => decodeText(bytes).replaceAll("\r\n", "\n"));
	const [base, ours, theirs] = require_main.mapSides(texts, (text) => setTimestamp(text, LAST_MODIFIED_PATTERN, ""));
	if (!sides[0]) return setTimestamp(ours, CREATED_DATE_PATTERN, "") === setTimestamp(theirs, CREATED_DATE_PATTERN, "") ? sides[2] : require_main.CONFLICT;
	const regions = diff3Merge(ours.split("\n"), base.split("\n"), theirs.split("\n"));
	if (regions.some((region) => region.conflict)) return require_main.CONFLICT;
	const mergedText = regions.flatMap((region) => region.ok ?? []).join("\n");
	if (countDuplicateNames(mergedText) > Math.max(countDuplicateNames(ours), countDuplicateNames(theirs))) return require_main.CONFLICT;
	const timestamps = texts.slice(1).map((text) => LAST_MODIFIED_PATTERN.exec(readFrontMatter(text))?.[0] ?? "");
	return encodeText(setTimestamp(mergedText, LAST_MODIFIED_PATTERN, timestamps.sort()[1] ?? ""), sides);
}
const readFrontMatter = (text) => FRONT_MATTER_PATTERN.exec(text)?.[0] ?? "";
const setTimestamp = (text, fieldPattern, timestamp) => text.replace(FRONT_MATTER_PATTERN, (frontMatter) => frontMatter.replace(fieldPattern, () => timestamp));
function countDuplicateNames(text) {
	const names = [...readFrontMatter(text).match(/^[\w-]+:/gm) ?? [], ...text.match(/^## .*/gm) ?? []];
	return names.length - new Set(names).size;
}
function mergeChangelog(sides) {
	const [base, ours, theirs] = require_main.mapSides(sides, (bytes) => decodeText(bytes).split(/\r?\n/).filter(Boolean));
	const existingLines = new Set([...base, ...theirs]);
	const addedLines = ours.filter((line) => !existingLines.has(line));
	if (addedLines.length === 0) return sides[2];
	const entries = [...theirs, ...addedLines].map((line) => ({
		line,
		time: parseTimestamp(line)
	}));
	const oldestAddedTime = entries.slice(theirs.length).reduce((minimum, { time }) => Math.min(minimum, time || minimum), 1e400);
	const startIndex = entries.findIndex(({ time }, index) => time > oldestAddedTime || index === theirs.length);
	return encodeText([...entries.slice(0, startIndex), ...entries.slice(startIndex).sort((a, b) => a.time - b.time)].map(({ line }) => `${line}\n`).join(""), sides);
}
function parseTimestamp(line) {
	try {
		return Date.parse(JSON.parse(line).ts) || 0;
	} catch {
		return 0;
	}
}
const decodeText = (bytes) => Buffer.from(bytes ?? []).toString("latin1");
function encodeText(text, sides) {
	const usesCrlf = require_main.selectChangedSideOrTheirs(require_main.mapSides(sides, (bytes) => decodeText(bytes).includes("\r\n")));
	return Buffer.from(usesCrlf ? text.replaceAll("\n", "\r\n") : text, "latin1");
}
// src/publish/merge/files.ts
const MEM_FILE_PATTERN = /^(|.*\/)\.memstead\/(?:anchors\.json|config\.json|changes\.jsonl)$/s;
const ADVANCE_STORE_PATTERN = /(?:^|\/)\.memstead\/state\/advance\/(.+)\.json$/s;
function mergeFiles(base, ours, theirs, syncedDispositions = {}) {
	const merge = {
		sides: [
			base,
			ours,
			theirs
		],
		files: new Map(),
		conflicts: new Set()
	};
	const paths = require_main.listKeys([...merge.sides, syncedDispositions]);
	for (const path of paths) if (path.endsWith(".md")) mergeFile(merge, path, mergeEntity);
	else if (MEM_FILE_PATTERN.test(path) && path.endsWith(".jsonl")) mergeFile(merge, path, mergeChangelog);
	else if (!MEM_FILE_PATTERN.test(path) && !ADVANCE_STORE_PATTERN.test(path)) mergeFile(merge, path, () => require_main.CONFLICT);
	const mems = [...groupEntities(paths)].map(([directory, entities]) => mergeMem(merge, directory, entities));
	for (const path of paths) {
		const binding = ADVANCE_STORE_PATTERN.exec(path)?.[1];
		if (!binding) continue;
		mergeAdvanceStore(merge, path, binding, mems.find(({ baselines }) => require_main.listKeys(baselines).some((key) => key.startsWith(`${binding}/`))), syncedDispositions[path] ?? {});
	}
	const existingFiles = [...merge.files].filter((entry) => entry[1] !== void 0);
	return {
		files: Object.fromEntries(existingFiles),
		conflicts: [...merge.conflicts].sort()
	};
}
function groupEntities(paths) {
	const groups = [...new Set(paths.flatMap((path) => MEM_FILE_PATTERN.exec(path)?.[1] ?? []))].sort((a, b) => b.length - a.length).map((directory) => [directory, []]);
	for (const path of paths) if (path.endsWith(".md")) groups.find(([directory]) => path.startsWith(directory))?.[1].push(path);
	return new Map(groups);
}
function mergeFile(merge, path, mergeContent) {
	const sides = require_main.readBytes(merge, path);
	const selectedBytes = require_main.selectChangedSide(sides);
	const mergedBytes = selectedBytes === require_main.CONFLICT ? mergeContent(sides) : selectedBytes;
	if (mergedBytes === require_main.CONFLICT) require_main.resolveWithTheirs(merge, path);
	else merge.files.set(path, mergedBytes);
}
function mergeMem(merge, directory, entities) {
	const anchorsPath = `${directory}.memstead/anchors.json`;
	const configPath = `${directory}.memstead/config.json`;
	const artifacts = require_main.mergeAnchors(merge, anchorsPath, directory, entities);
	const hasConflict = artifacts.length > 0 || entities.some((path) => merge.conflicts.has(path));
	const baselines = mergeConfig(merge, configPath, hasConflict);
	const [baseConfig, , theirConfig] = require_main.readBytes(merge, configPath);
	if (baseConfig && !theirConfig) for (const path of [
		...entities,
		anchorsPath,
		configPath,
		`${directory}.memstead/changes.jsonl`
	]) {
		const [base, ours, theirs] = require_main.readBytes(merge, path);
		if ((0, node_util.isDeepStrictEqual)(ours, base) || (0, node_util.isDeepStrictEqual)(ours, theirs)) merge.files.set(path, theirs);
		else require_main.resolveWithTheirs(merge, path);
	}
	return {
		...baselines,
		needsReview: hasConflict ? require_main.createArtifactMatcher(artifacts) : void 0
	};
}
exports.mergeFiles = mergeFiles;
